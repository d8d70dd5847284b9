#include "games/hive/model/making/aids.h"
#include "games/hive/model/making/books.h"
#include "games/hive/model/making/judging.h"
#include "games/hive/model/making/lessons.h"
#include "games/hive/model/making/week.h"
#include "games/hive/model/symmetry.h"
#include "tests/games/hive/model/levels.h"

#include <set>

namespace petka::hive {
namespace {

std::vector<CellKind> specialKindsOf(const Level& level) {
    std::vector<CellKind> kinds;
    std::ranges::copy_if(kSpecialKinds, std::back_inserter(kinds),
                         [&](CellKind kind) { return !level.comb.all(kind).empty(); });
    return kinds;
}

/// With plain cells in the place of any one kind, or of all, the solutions differ.
void expectSpecialsMatter(const Level& level) {
    const std::vector<Drop> solution = solve(level).first;
    std::vector<CellSet> groups{level.comb.specials()};
    for (const CellKind kind : specialKindsOf(level))
        groups.push_back(level.comb.all(kind));
    for (const CellSet& group : groups) {
        const Level plain{level.comb.with(group, CellKind::Plain), level.bees};
        EXPECT_TRUE(!wins(plain, solution) || solve(plain, {.solutions = 1}).count() > 1);
    }
}

TEST(HiveGenerator, EveryLevelHasOneSolutionAndASeedRepeats) {
    for (const Difficulty& difficulty : kDifficulties) {
        Random random(3);
        const Level first = generate({difficulty.bees}, random);
        expectOneWholeSolution(first);
        expectOneWholeSolution(generate({difficulty.bees}, random));
        Random again(3);
        EXPECT_EQ(generate({difficulty.bees}, again), first);
    }
}

TEST(HiveGenerator, SolvingAndGeneratingStopWhenAsked) {
    std::stop_source asked;
    asked.request_stop();
    Random random(1);
    EXPECT_EQ(generate({5}, random, asked.get_token()), Level{});
    const Solutions found = solve(book(1).back(), {.stop = asked.get_token()});
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.trials, 0);
}

TEST(HiveGenerator, ALevelHasTheSpecialCellsThatWereAskedForAndTheyMatter) {
    Random random(5);
    for (int round = 0; round < 16; ++round) {
        Recipe recipe = withSomeSpecials(3 + round % 2, random);
        const Level level = generate(recipe, random);
        SCOPED_TRACE(levelText(level));
        std::ranges::sort(recipe.specials);
        EXPECT_EQ(specialKindsOf(level), recipe.specials);
        expectOneWholeSolution(level);
        expectSpecialsMatter(level);
    }
}

TEST(HiveGenerator, ALarvaThatAHoleCouldReplaceDoesNotMatter) {
    for (const auto& [text, expected] : {std::pair{"bees: /\no!", false}, {"bees: \\ -\noo\no!", true}}) {
        const Level level = levelOf(text);
        EXPECT_EQ(matters(CellKind::Larva, level, solve(level).layouts.front()), expected) << text;
    }
}

TEST(HiveDaily, GrowsFromThreeBeesToSpecialCellsAtTheWeekend) {
    std::vector<std::pair<std::size_t, std::size_t>> days;
    for (const DayOfWeek& day : kWeek) {
        const Level level = generateDaily(day, 20261221 + days.size());
        expectOneWholeSolution(level);
        days.emplace_back(level.bees.size(), specialKindsOf(level).size());
    }
    EXPECT_EQ(days, (decltype(days){{3, 0}, {3, 0}, {4, 0}, {4, 0}, {5, 0}, {5, 1}, {5, 2}}));
}

TEST(HiveCampaign, EveryLevelIsNewAndIsWonByItsOneSolution) {
    std::set<std::string> shapes;
    for (const Level& level : bothBooks()) {
        SCOPED_TRACE(levelText(level));
        expectOneWholeSolution(level);
        shapes.insert(fingerprint(level.comb.cells()));
    }
    EXPECT_EQ(shapes.size(), 200U);
}

TEST(HiveCampaign, TheGradeClimbsAndOrderOftenMatters) {
    const std::vector<Level> levels = book(1);
    std::vector<int> gradeByTen(10);
    std::vector<int> orderMatters;
    for (int index = 0; index < std::ssize(levels); ++index) {
        gradeByTen.at(index / 10) += gradeInTenths(levels[index]);
        std::vector<Drop> reversed = solve(levels[index]).first;
        std::ranges::reverse(reversed);
        if (!wins(levels[index], reversed))
            orderMatters.push_back(index + 1);
    }
    EXPECT_EQ(std::ranges::adjacent_find(gradeByTen, std::greater_equal()), gradeByTen.end());
    ASSERT_GE(orderMatters.size(), 15U);
    EXPECT_EQ(orderMatters.front(), 4) << "the level whose lesson is order";
    EXPECT_EQ(levels.front().bees.size(), 2U);
    EXPECT_EQ(levels.back().bees.size(), 6U);
}

TEST(HiveCampaign, EachChapterOfTheSecondBookTeachesItsCellAndRisesInGrade) {
    const std::vector<Level> levels = book(2);
    for (int index = 0; index < kLevelsInBook; ++index) {
        const Level& level = levels.at(index);
        SCOPED_TRACE(levelText(level));
        const int chapter = index / kLevelsInChapter;
        const int place = index % kLevelsInChapter;
        const std::vector<CellKind> kinds = specialKindsOf(level);
        EXPECT_TRUE(chapter < 4 ? kinds == std::vector{kSpecialKinds.at(chapter)} : kinds.size() > 1);
        expectSpecialsMatter(level);
        EXPECT_TRUE(place == 0 || gradeInTenths(level) > gradeInTenths(levels[index - 1]));
        EXPECT_TRUE(place >= kLessonsInChapter || lessonOf(chapter, place).isTaughtBy(level));
    }
}

TEST(HiveAids, SuggestedBeesFillTheCombAndProgressNeverGoesBack) {
    Random random(1);
    const std::vector<Level> levels = bothBooks();
    for (const int number : {9, 30, 105, 126, 145, 166}) {
        std::vector<int> reported;
        const Level& level = levels[number - 1];
        const Level found =
            suggestBees(level.comb, random, {.report = [&](int percent) { reported.push_back(percent); }})
                .value_or(Level());
        EXPECT_EQ(found.comb, level.comb) << number;
        EXPECT_TRUE(wins(found, solve(found).first)) << number;
        EXPECT_LE(found.bees.size(), level.bees.size() + 1) << number;
        EXPECT_TRUE(!reported.empty() && std::ranges::is_sorted(reported));
    }
    EXPECT_FALSE(suggestBees(levelOf("bees: -\no.x").comb, random));
}

TEST(HiveAids, MakeUniqueKeepsTheBeesTheSpecialCellsAndTheMirror) {
    Random random(1);
    for (const char* text : {"bees: -\\/ -\\ -\\\n\n.\n.\n....ooo\n...oooo\n...ooooo\n...oooo\n....ooo",
                             "bees: -\\/ -\\ -\\\n\n.\n.\n....ooo\n...oooo\n...oo*oo\n...oooo\n....ooo"}) {
        const Level level = levelOf(text);
        ASSERT_GT(solve(level).count(), 1);
        for (const std::optional<int> mirrorX : {std::optional<int>(), std::optional(10)}) {
            const Level unique = makeUnique(level, mirrorX, random).value_or(Level());
            EXPECT_EQ(unique.bees, level.bees);
            EXPECT_EQ(solve(unique).count(), 1);
            EXPECT_EQ(unique.comb.specials(), level.comb.specials());
            EXPECT_TRUE(connected(unique.comb.cells()));
            EXPECT_TRUE(!mirrorX || mirrored(unique.comb.cells(), 10) == unique.comb.cells());
        }
    }
}

TEST(HiveAids, BothStopWhenAsked) {
    std::stop_source asked;
    asked.request_stop();
    Random random(1);
    const Level level = levelOf("bees: -\noooo");
    EXPECT_FALSE(suggestBees(level.comb, random, {asked.get_token()}));
    EXPECT_FALSE(makeUnique(level, {}, random, {asked.get_token()}));
}

} // namespace
} // namespace petka::hive
