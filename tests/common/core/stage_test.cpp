#include "common/core/computer/blind_player.h"
#include "common/round/rules.h"
#include "tests/support/targets.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

const std::array<std::string, 2> kStageLanguages{"en", "mk"};
const std::string kCleanStage = "key: canteen\n"
                                "chapter: 1\n"
                                "name.en: The Canteen\n"
                                "name.mk: Мензата\n"
                                "goal.en: Get lunch: quickly\n"
                                "goal.mk: Земете ручек\n"
                                "extra: seconds <= 2\n"
                                "extra: misses <= 0\n"
                                "game: targets\n"
                                "---\n"
                                "targets 1\n";

std::string stageWith(const std::string& from, const std::string& to, std::string text = kCleanStage) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string faultOfStage(const std::string& text, std::span<const Stage> earlier = {}) {
    try {
        parseStage(text, kStageLanguages, earlier);
        return "";
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

/// A digit for each stage's mark, and a space between chapters.
MarkSheet sheetOf(std::string_view marks, std::optional<MarkSheet::SecondBook> secondBook = {}) {
    std::vector<MarkSheet::Row> rows;
    int chapter = 1;
    for (const char mark : marks) {
        if (mark == ' ')
            ++chapter;
        else
            rows.push_back({chapter, mark - '0'});
    }
    return MarkSheet(rows, secondBook);
}

int openStagesOf(const MarkSheet& sheet) {
    int open = 0;
    while (sheet.isOpen(open))
        ++open;
    return open;
}

TEST(StageFile, AStrayByteHidesNoCharacterAfterIt) {
    EXPECT_EQ(parseStage("\xCF\xF0\xE8\xFF\ngame:\u00A0targets\n---\n").text, "game: targets\n---\n");
    for (const char* broken : {"\xC2\u200B\xA0", "\xE2\x80", "\xA0"})
        EXPECT_THROW(parseStage(std::string("game: targets\n---\n") + broken), StageError);
}

TEST(StageFile, AsPeopleSaveItReadsLikeACleanOne) {
    for (const std::string& text : {kCleanStage, "\xEF\xBB\xBF" + kCleanStage, stageWith("\n", " \r\n"),
                                    "# A note\n\n" + stageWith("key:", "  key :\t"), stageWith(" <= ", "<="),
                                    kCleanStage.substr(0, kCleanStage.size() - 1)}) {
        const Stage stage = parseStage(text, kStageLanguages);
        EXPECT_EQ(stage.key, "canteen");
        EXPECT_EQ(stage.name.at("mk"), "Мензата");
        EXPECT_EQ(stage.goal.at("en"), "Get lunch: quickly");
        EXPECT_TRUE(stage.extraGoals[0].isMetBy(2) && !stage.extraGoals[0].isMetBy(3));
        ASSERT_EQ(stage.body.size(), 1U);
        EXPECT_EQ(stage.body[0].text, "targets 1");
    }
}

TEST(StageFile, AFaultIsNamedWithItsLine) {
    const std::vector<std::array<std::string, 3>> cases{
        {"canteen", "1st", "1: use up to 40"},
        {"canteen", "a/../b", "1: use up to 40"},
        {"chapter: 1", "chapter: one", "2: 'one' has to be a whole number"},
        {"chapter: 1", "chapter: 2", "2: chapters have to count up"},
        {"name.mk: Мензата\n", "", "9: a line 'name.mk:' is missing"},
        {"Мензата", "", "4: write something after 'name.mk:'"},
        {"seconds <= 2", "seconds < 2", "7: 'seconds < 2' cannot be read"},
        {"<= 0", "<= 99999999999", "8: '99999999999' has to be"},
        {"---", "extra: hits <= 1\n---", "10: 'extra:' is misspelt, repeated"},
        {"---\n", "", "10: a line '---' is missing"},
        {"extra: misses <= 0\n", "", "9: a line 'extra:' is missing"},
        {"targets", std::string(kLargestStageBytes, '#'), "1: the text is too long"}};
    for (const auto& [from, to, fault] : cases)
        EXPECT_EQ(faultOfStage(stageWith(from, to)).substr(0, fault.size()), fault);
    const std::array earlier{parseStage(kCleanStage, kStageLanguages)};
    EXPECT_EQ(faultOfStage(kCleanStage, earlier), "1: an earlier stage has the key 'canteen'");
}

TEST(StageFile, CutOrChangedAtAnyByteIsReadOrRefusedAtOneOfItsLines) {
    Random random(1);
    int refused = 0;
    for (std::size_t at = 0; at < kCleanStage.size(); ++at) {
        std::string changed = kCleanStage;
        changed[at] = random.chance(50) ? random.pick(std::string_view(":\n#<-0 "))
                                        : static_cast<char>(random.below(256));
        for (const std::string& text : {changed, kCleanStage.substr(0, at)}) {
            const std::string fault = faultOfStage(text);
            refused += fault.empty() ? 0 : 1;
            EXPECT_TRUE(fault.empty() ||
                        (std::stoi(fault) >= 1 && std::stoi(fault) <= std::ranges::count(text, '\n') + 1))
                << text;
        }
    }
    EXPECT_GT(refused, std::ssize(kCleanStage));
}

TEST(Marks, PassingGivesThreeAndEachExtraGoalOneMore) {
    const Stage stage = parseStage(kCleanStage, kStageLanguages);
    const auto markFor = [&stage](int seconds, bool missOnce) {
        test::targets::Round round(stage, 1);
        round.step(missOnce ? SeatInput{.click = Vec{-99, -99}} : SeatInput{});
        for (int step = 0; step < stepsInSeconds(seconds) - 2; ++step)
            round.step({});
        round.step(SeatInput{.click = round.target()});
        return round.result().graded(stage).mark();
    };
    EXPECT_EQ((std::array{markFor(2, false), markFor(2, true), markFor(3, false), markFor(3, true),
                          markFor(4, false)}),
              (std::array{5, 4, 4, 3, kNoMark}));
    EXPECT_EQ((StageResult{true, {true, true}, true}.mark()), 5); // with aids
}

TEST(Marks, ThreeUnpassedStagesAreOpenAndAChapterEndsInAGate) {
    EXPECT_EQ(openStagesOf(sheetOf("00000 000")), 3);
    EXPECT_EQ(openStagesOf(sheetOf("05000 000")), 4);
    EXPECT_EQ(openStagesOf(sheetOf("55550 000")), 5);
    EXPECT_EQ(openStagesOf(sheetOf("03335 000")), 7);
    EXPECT_EQ(sheetOf("3450 00").average(), 4.0);
    EXPECT_EQ(sheetOf("3450 00").suggested(), 3);
    EXPECT_EQ(sheetOf("3055 55").nextAfter(5), 1);
    EXPECT_EQ(sheetOf("3355 55").nextAfter(5), std::nullopt);
}

TEST(Marks, ASecondBookOpensWithOneStageOfTheFirstAndIsWalkedOnItsOwn) {
    const MarkSheet::SecondBook second{.firstStage = 7, .opensAfter = 1};
    EXPECT_FALSE(sheetOf("50 00000 00000", second).isOpen(7));
    EXPECT_EQ(sheetOf("50 00000 00000", second).nextAfter(7), std::nullopt);
    const MarkSheet sheet = sheetOf("55 00000 30000", second);
    EXPECT_EQ(openStagesOf(sheet), 5);
    EXPECT_TRUE(sheet.isOpen(10) && !sheet.isOpen(11));
    EXPECT_EQ(sheet.suggested(), 2);
    EXPECT_EQ(sheet.bookOf(7).suggested(), 8);
    EXPECT_EQ(sheet.passed(), 3);
    EXPECT_EQ(sheet.bookOf(9).average(), 3.0);
    EXPECT_TRUE(sheetOf("55 55555 00000", second).bookOf(0).complete());
    EXPECT_EQ(sheetOf("55 55555 00000", second).nextAfter(6), std::nullopt);
}

TEST(Marks, InAnyOrderOfPlayNothingLocksAgainAndAllCanBePassed) {
    Random random(7);
    for (int campaign = 0; campaign < 200; ++campaign) {
        std::vector<MarkSheet::Row> rows{{}};
        for (int stage = random.below(25); stage > 0; --stage)
            rows.push_back({rows.back().chapter + (random.chance(20) ? 1 : 0)});
        for (int open = 0; !MarkSheet(rows).complete();) {
            const MarkSheet sheet(rows);
            ASSERT_GE(openStagesOf(sheet), open);
            open = openStagesOf(sheet);
            ASSERT_TRUE(open - sheet.passed() >= 1 && open - sheet.passed() <= MarkSheet::kOpenUnpassed);
            ASSERT_TRUE(sheet.isOpen(sheet.suggested()) && sheet.mark(sheet.suggested()) == kNoMark);
            for (int stage = 1; stage < open; ++stage)
                ASSERT_TRUE(rows[stage].chapter == rows[stage - 1].chapter ||
                            rows[stage - 1].mark != kNoMark);
            rows[random.below(open)].mark = random.between(kPassMark, kTopMark);
        }
    }
}

TEST(BlindPlayer, PressesAndClicksAllOverAtAPersonsPace) {
    BlindPlayer player(1, test::targets::kField);
    int presses = 0;
    std::vector<Fixed> clicks;
    for (int step = 0; step < stepsInSeconds(60); ++step) {
        const SeatInput input = player.decide()[Seat::First];
        presses += input.pressed.empty() ? 0 : 1;
        if (input.click)
            clicks.push_back(input.click->x);
    }
    EXPECT_TRUE(presses > 400 && presses <= 8 * 60) << presses;
    ASSERT_TRUE(clicks.size() > 60 && clicks.size() <= 180) << clicks.size();
    EXPECT_TRUE(std::ranges::min(clicks) < 100 && std::ranges::max(clicks) > 700);
}

} // namespace
} // namespace petka
