// Stages that players type and send through chats.
#include "common/core/stage/stage_reader.h"
#include "games/adventures/model/campaign/stage_round.h"
#include "games/bubbles/model/campaign/stage_round.h"
#include "games/eat/model/campaign/stage_round.h"
#include "games/tetris/model/campaign/stage_round.h"
#include "tests/support/reloading.h"

#include <nlohmann/json.hpp>

namespace petka {
namespace {

const std::string kOwnBody = "---\ntask: rows 1\npicker: you\nmap:\nxx.xx\n";
const std::string kOwnStage = "game: tetris\n" + kOwnBody;

std::string ownFaultOf(const std::string& text) {
    try {
        tetris::readPlan(parseStage(text));
        return "";
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

void sometimesReplace(std::string& text, std::string_view from, std::string_view to, Random& random) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + 1))
        if (random.chance(50))
            text.replace(at, from.size(), to);
}

std::string mangledLine(std::string line, Random& random) {
    const std::size_t colon = line.find(':');
    if (line == "---") {
        line = random.pick(std::array{"---", "—", "–", "—-", "-----", " --- "});
    } else if (colon != std::string::npos && isWord(line.substr(0, std::min(colon, line.find('.'))))) {
        line.replace(colon, 1, random.pick(std::array{":", " :", " :  ", ":\t"}));
        for (char& letter : std::span(line).first(colon))
            letter = random.chance(30) ? static_cast<char>(std::toupper(letter)) : letter;
        line.insert(0, random.chance(30) ? "\n" : "");
    } else if (!line.starts_with("# ")) {
        for (const auto& [latin, cyrillic] : std::map<std::string_view, std::string_view>{{"a", "а"},
                                                                                          {"c", "с"},
                                                                                          {"o", "о"},
                                                                                          {"p", "р"},
                                                                                          {"x", "х"},
                                                                                          {"E", "Е"},
                                                                                          {"O", "О"},
                                                                                          {"T", "Т"},
                                                                                          {"...", "…"}})
            sometimesReplace(line, latin, cyrillic, random);
    }
    line += random.chance(30) ? "  " : "";
    sometimesReplace(line, " ", "\u00A0", random);
    return line;
}

std::string mangledStage(const std::string& clean, Random& random) {
    const char* lineEnd = random.chance(50) ? "\r\n" : "\n";
    std::string text;
    for (const StageLine& line : splitLines(clean))
        text.append(text.empty() ? "" : lineEnd).append(mangledLine(line.text, random));
    text += random.pick(std::array{"", "\n", "\n \n\n"});
    if (random.chance(60))
        text = random.pick(std::array{"```\n", "Ana: try this!\n\n```text\n", "Name: a secret\nЕве: ```"}) +
               text + random.pick(std::array{"```", "\n```\nGood luck: you need it\n---\nAna"});
    return (random.chance(30) ? "\xEF\xBB\xBF" : "") + text;
}

/// Returns the state after 2 s of play, without the stage's own lines.
template <typename Round>
nlohmann::json stateAfterPlay(const Stage& stage) {
    Round round(stage, 1);
    test::run(round, stepsInSeconds(2), test::holding({Button::Right}));
    nlohmann::json state = nlohmann::json::parse(stateOf(round));
    state.erase("plan");
    return state;
}

template <typename Round>
void expectManglingToChangeNothing(const std::string& game) {
    Random random(1);
    for (const Stage& clean : test::stageFilesOf(game)) {
        EXPECT_TRUE(clean.text.starts_with("format: 1\n") && clean.game == game) << clean.key;
        const nlohmann::json expected = stateAfterPlay<Round>(clean);
        for (int attempt = 0; attempt < 4; ++attempt) {
            const std::string text = mangledStage(clean.text, random);
            SCOPED_TRACE(text);
            ASSERT_TRUE(looksLikeStage(text));
            const Stage stage = parseStage(text);
            ASSERT_EQ(std::tie(stage.game, stage.key, stage.chapter, stage.name, stage.goal),
                      std::tie(clean.game, clean.key, clean.chapter, clean.name, clean.goal));
            ASSERT_EQ(parseStage(stage.text).text, stage.text);
            ASSERT_TRUE(stateAfterPlay<Round>(stage) == expected);
        }
    }
}

TEST(OwnStages, TypingAndChatsChangeNothing) {
    expectManglingToChangeNothing<adventures::StageRound>("adventures");
    expectManglingToChangeNothing<bubbles::StageRound>("bubbles");
    expectManglingToChangeNothing<eat::StageRound>("eat");
    expectManglingToChangeNothing<tetris::StageRound>("tetris");
}

TEST(OwnStages, OnlyTheGameIsNeeded) {
    const Stage bare = parseStage("Look!\n```\nGame: Tetris\n—\ntask: rows 1\n\n```\nBye");
    EXPECT_EQ(bare.text, "Game: Tetris\n---\ntask: rows 1\n");
    EXPECT_EQ(std::tie(bare.game, bare.gameLine, bare.chapter, bare.scoring), std::tuple("tetris", 3, 1, 1));
    EXPECT_TRUE(bare.key.empty() && bare.name.empty() && bare.extraGoals.empty());

    const Stage full = parseStage("name: Бунар\nname.de: Brunnen\nauthor: Ana\nchapter: 99\nscoring: 2\n"
                                  "extra: Rows >= 2\n" +
                                  kOwnStage);
    EXPECT_EQ(full.name, (Stage::Words{{"", "Бунар"}, {"de", "Brunnen"}}));
    EXPECT_EQ(std::tie(full.author, full.chapter, full.scoring), std::tuple("Ana", 99, 2));
    EXPECT_EQ(full.extraGoals.at(0).measure, "rows");
}

TEST(OwnStages, AFaultIsNamedWithItsLineInTheTextAsGiven) {
    const std::string fenced = "```\n" + kOwnStage + "```\n";
    const std::vector<std::array<std::string, 2>> cases{
        {kOwnBody, "1: a line 'game:' is missing"},
        {"Hi\n\n```\ngame: tetris\ntask: rows 1\nmap:\n.....", "5: a line '---' is missing"},
        {"Hi\n```\n" + kOwnStage + "xx?x.\n```", "9: the symbol '?' means nothing in this game (column 3)"},
        {"nmae: Well\n" + kOwnStage, "1: 'nmae:' is misspelt"},
        {"name: A\nname: B\n" + kOwnStage, "2: 'name:' is misspelt, repeated"},
        {"format: 2\nanything new", "1: this stage is in format 2"},
        {"format: 1\n" + kOwnStage + "format: 1\n" + kOwnStage, "8: a second stage starts here"},
        {fenced + fenced, "10: a second stage starts here"},
        {"chapter: 100\n" + kOwnStage, "1: '100' has to be a whole number from 1 to 99"},
        {"scoring: " + std::string(500, '9') + '\n' + kOwnStage, "1: '" + std::string(40, '9') + "...' has"},
        {"name: " + std::string(61, 'a') + '\n' + kOwnStage, "1: this text is too long. Use at most 60"},
        {"goal: " + std::string(201, 'a') + '\n' + kOwnStage, "1: this text is too long. Use at most 200"},
        {"game: tetris\nname: \xC1\xF3\xED\xE0\xF0\n" + kOwnBody, "2: some letters cannot be read"},
        {std::string("\xFF\xFEg\0a\0m\0e\0:\0", 12), "1: some letters cannot be read"}};
    for (const auto& [text, fault] : cases)
        EXPECT_EQ(ownFaultOf(text).substr(0, fault.size()), fault);
}

TEST(OwnStages, AreToldFromOtherTextEvenIfFaulty) {
    for (const std::string& text : {kOwnStage, kOwnBody, "game: tetris\n" + kOwnBody.substr(4),
                                    "goal: Mind the bees: they sting\n" + kOwnStage})
        EXPECT_TRUE(looksLikeStage(text)) << text;
    for (const char* text : {"", "Hello\n---\nAna", "Game: on Saturday", "format: 1\nbees: -\no o\n---\n",
                             "Game: Hive\n---\nBees: -\no o", "---\nname: Notes\nauthor: Ana\n---\n",
                             "{\"format\": 1,\n\"game\": \"eat\"}"})
        EXPECT_FALSE(looksLikeStage(text)) << text;
}

} // namespace
} // namespace petka
