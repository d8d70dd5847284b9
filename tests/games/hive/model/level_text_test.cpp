#include "common/core/random.h"
#include "games/hive/model/level_text.h"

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
    for (const char* typed : {"\uFEFFformat: 1\r\n# mine\r\nBEES: /\\-, -\r\nO 0 о\r\n\r\n\tОooo\r\n.oo",
                              "Bees : –\\/,— # two\rooo\u00A0.\roooo\r.oo…"})
        EXPECT_EQ(levelText(parseLevels(typed).front()), kClean);
}

TEST(HiveText, ABadFileGetsItsLineAndCause) {
    std::string tall = "bees: -\n";
    for (int row = 0; row < 13; ++row)
        tall += "o\n";
    for (const auto& [text, error] : std::vector<std::pair<std::string, std::string>>{
             {"", "1: no level"},
             {"ooo", "1: a level has to start"},
             {"format: 2\nbees: -\no", "1: format '2'"},
             {"bees:\no", "1: no bees"},
             {"bees: |\no", "1: '|' is no axis"},
             {"bees: --\no", "1: a bee has '-' twice"},
             {"bees: -\no\r\noжo", "3: 'ж' is neither"},
             {"\nbees: -\n...\nbees: -\no", "2: this level has no cells"},
             {"bees: - - - - - - - - -\no", "1: more than 8 bees"},
             {"bees: -\nooooooooooooo", "2: more than 12 cells"},
             {tall, "14: more than 12 rows"}})
        EXPECT_EQ(errorOf(text).substr(0, error.size()), error);
}

TEST(HiveText, AnyDamageIsRefusedOrReadsAsALevelThatRoundTrips) {
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 3000; ++round) {
        std::string text = kClean;
        for (int change = 0; change < 2; ++change) {
            const char byte = random.chance(80) ? random.pick(std::string_view("o. \n-/#,"))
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
