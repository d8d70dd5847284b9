#include "common/core/maths/random.h"
#include "games/hive/model/level_text.h"

#include <sstream>

#include <gtest/gtest.h>

namespace petka::hive {
namespace {

constexpr const char* kClean = "bees: -\\/ -\no o o .\n o o o o\n. o o .\n";

std::string errorOf(const std::string& text) {
    try {
        parseLevels(text);
    } catch (const LevelError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
    return {};
}

TEST(HiveText, ALevelAsPeopleTypeItIsTheSameLevel) {
    for (const char* typed :
         {"\uFEFFformat: 1\r\n# mine\r\nBEES: /\\-, -\r\nO 0 о\r\n\r\n\tОooo\r\n.oo",
          "bees: -\\/ -\nooo # ~~~ top\n0000\n.oo\n\nХорошо",
          "Try: ```bees: -\\/ -\nooo\noooo\n.oo``` thanks\nok",
          "> bees: -\\/ -\n> ooo\n> oooo\n> .oo\nok cool", "Bees : –\\/,— # two\rooo\u00A0.\roooo\r.oo…"})
        EXPECT_EQ(levelText(parseLevels(typed).front()), kClean);
}

TEST(HiveText, TheSenderThatAChatPutsBeforeAMessageIsPassedOver) {
    for (const char* copied :
         {"Ana: bees: -\\/ -\nooo\noooo\n.oo",
          "[31.12.26, 12:03] Ана Петрова: format: 1\nbees: -\\/ -\nooo\noooo\n.oo",
          "[12:03] Bob: ```\nbees: -\\/ -\nooo\noooo\n.oo\n```\n[12:04] Bob: good luck",
          "12:03 - Oto: bees: -\\/ -\n12:03 - Oto: ooo\n12:04 - Oto: oooo\n12:04 - Oto: .oo"})
        EXPECT_EQ(levelText(parseLevels(copied).front()), kClean) << copied;
    EXPECT_EQ(parseLevels("Ana: bees: -\noo\nBoris: bees: /\no").size(), 2U);
    EXPECT_EQ(errorOf("Ana: format: 3"), errorOf("format: 3"));
    EXPECT_EQ(errorOf("try bees: -\noo"),
              "1: there are words before 'bees:'; put them on a line of their own");
}

TEST(HiveText, SpecialCellsAsPeopleTypeThemAreTheSameCells) {
    for (const char* typed :
         {"format: 2\nbees: -\n*xX\nхХ!\n14\no6*", "format: 1\nbees: -\n*xx\nxx!\n14.\n06*\n\nBye!!!",
          "bees: -\n\\* x x\n x x \\!\n1 4\n o 6 \\*\nGood luck!", "bees: -\n\n• x x\n\nx x !\n\n1 4\n\no6*"})
        EXPECT_EQ(levelText(parseLevels(typed).front()), "bees: -\n* x x\n x x !\n1 4 .\n o 6 *\n") << typed;
}

TEST(HiveText, ALastRowOfNothingButSpecialCellsNeedsNoSpacesAndNoFormatLine) {
    for (const char* text :
         {"bees: -\nooo\n123", "bees: -\nooo\n111", "bees: -\nooo\n4!*", "bees: -\nooo\n*!*"})
        EXPECT_EQ(parseLevels(text).front().comb.specials().size(), 3) << text;
}

TEST(HiveText, TheSignsOfSpecialCellsInAMessageAroundAPlainLevelAreStillWords) {
    for (const char* after : {"***", "!!!", "\n2.", "\n10", "\n12", "**2**", "\n!!", "\nО!", "\n**2**"}) {
        std::ostringstream text;
        text << "10\n***\n" << kClean << after << '\n' << kClean;
        EXPECT_EQ(parseLevels(text.str()), std::vector(2, parseLevels(kClean).front())) << after;
    }
}

TEST(HiveText, OnlySpecialCellsNeedFormatTwo) {
    EXPECT_EQ(formatLine(parseLevels(kClean)), "format: 1\n");
    EXPECT_EQ(formatLine(parseLevels(std::string(kClean) + "bees: -\nox")), "format: 2\n");
}

TEST(HiveText, ABadFileGetsItsLineAndCause) {
    std::string tall = "bees: -\n";
    for (int row = 0; row < 13; ++row)
        tall += "o\n";
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {"", "1: no level"},
             {"ooo", "1: a level has to start"},
             {"format: 3\nbees: -\no", "1: format '3'"},
             {"bees:\no", "1: no bees"},
             {"bees: |\no", "1: '|' is not an axis"},
             {"bees: --\no", "1: a bee has '-' twice"},
             {"bees: -\no\r\noжo", "3: 'ж' is neither"},
             {"bees: -\noo\no7xo\n\nBye!", "3: '7' is neither"},
             {"bees: -\no*\no3p*", "3: 'p' is neither"},
             {"bees: -\no*\n***", "3: '***' may be a row or not"},
             {"bees: -\noo\n\n* * *", "4: '***' may be a row or not"},
             {"bees: -\noo\n\n2\nbees: -\no", "4: '2' may be a row or not"},
             {"bees: -\n! !", "1: this level has no cells"},
             {"bees: -\noo\no o o thanks a lot!", "3: 't' is neither"},
             {"bees: -\n\noo\n\nop", "5: 'p' is neither"},
             {"Look:\n> bees: -\n> oo\n> o p p", "4: 'p' is neither"},
             {"bees: -\noo\nbeas: /\noo", "3: 'b' is neither"},
             {"```\nbees: -\noo\n```\noo", "5: a level has to start"},
             {"bees: -\no\uFFFD", "2: the file is not in UTF-8"},
             {"\nbees: -\n...\nbees: -\no", "2: this level has no cells"},
             {"bees: - - - - - - - - -\no", "1: more than 8 bees"},
             {"bees: -\nooooooooooooo", "2: more than 12 cells"},
             {tall, "14: more than 12 rows"}})
        EXPECT_EQ(errorOf(text).substr(0, error.size()), error);
}

Level anyLevel(Random& random) {
    Level level;
    const std::string_view signs = random.chance(50) ? "o" : "oooooxx!!**123456";
    for (int left = random.between(0, 80); left >= 0; --left) {
        const Cell cell = Cell::at(random.below(kCells));
        level.comb.set(cell,
                       CellType::fromCharacter(left == 0 ? 'o' : random.pick(signs)).value_or(CellType()));
    }
    for (int bees = random.between(1, kMostBees); bees > 0; --bees)
        level.bees.push_back({random.between(1, Bee::kKinds)});
    return level;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// Markdown shows a code block as it is. Elsewhere a backslash before punctuation is an escape, and stars are
/// emphasis.
std::string throughMarkdown(const std::string& text) {
    return text.starts_with("```\n") ? text.substr(4, text.rfind("```") - 4)
                                     : replaced(replaced(text, "\\/", "/"), "*", "");
}

std::string asSentInAChat(std::string text, Random& random) {
    using Words = std::vector<std::string>;
    text = random.chance(50) ? throughMarkdown(text)
                             : replaced(text, "\n```\n", random.pick(Words{"\n```\n", "```\n"}));
    text = replaced(text, " ", random.pick(Words{" ", "\u2009", "\u202F", "\u3000"}));
    text = replaced(text, "-", random.pick(Words{"-", "\u2011", "\u2014", "\u2212"}));
    text =
        random.pick(Words{"", "Level 5\n", "Пробај го ова:\n\n", "**Look!**\n"}) + text +
        random.pick(Words{"", "Good luck!", "\nПоздрав, Ана", "Удачи :)\n", "\nOK", "\ncool", "\U0001F41D"});
    const std::string quote = random.pick(Words{"", "> ", ">> "});
    return quote + replaced(text, "\n", random.pick(Words{"\n", "\r\n"}) + quote);
}

TEST(HiveText, AnyLevelSurvivesCopyAChatAndPaste) {
    Random random(2);
    for (int round = 0; round < 2000; ++round) {
        const Level level = anyLevel(random);
        const std::string sent = asSentInAChat(fenced(formatLine({level}) + levelText(level)), random);
        ASSERT_EQ(errorOf(sent), "") << sent;
        ASSERT_EQ(parseLevels(sent), std::vector{level}) << sent;
        ASSERT_EQ(parseLevels(compactText({level, level})), (std::vector{level, level}));
    }
}

TEST(HiveText, ATypoInAnyRowIsRefusedWithItsLine) {
    Random random(3);
    for (int round = 0; round < 2000; ++round) {
        std::string text = levelText(anyLevel(random));
        const std::size_t at = text.find_last_of(
            "o.", random.between(static_cast<int>(text.find_first_of("o.")), static_cast<int>(text.size())));
        text[at] = random.pick(std::string_view("7pi9,l"));
        const auto line = 2 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n');
        ASSERT_TRUE(errorOf("Try this\n" + text + "Bye").starts_with(std::to_string(line) + ": '")) << text;
    }
}

TEST(HiveText, AnyDamageIsRefusedOrReadsAsALevelThatRoundTrips) {
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = kClean;
        for (int change = 0; change < 2; ++change) {
            const char byte = random.chance(80) ? random.pick(std::string_view("o. \n-/#,x*!3"))
                                                : static_cast<char>(random.below(256));
            text[random.below(static_cast<int>(text.size()))] = byte;
        }
        if (!errorOf(text).empty())
            continue;
        ++accepted;
        const Level level = parseLevels(text).front();
        ASSERT_EQ(parseLevels(levelText(level)).front(), level) << text;
    }
    EXPECT_GT(accepted, 100);
}

} // namespace
} // namespace petka::hive
