#include "common/round/match.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

Match matchOf(std::initializer_list<std::pair<int, int>> games) {
    Match match(Match::kMostGames);
    for (const auto& [first, second] : games) {
        match.beginGame();
        match.add(Seat::First, first);
        match.add(Seat::Second, second);
        match.endGame();
    }
    return match;
}

TEST(BestOfThree, TwoGamesWinItWhateverThePoints) {
    EXPECT_FALSE(matchOf({{2, 1}, {0, 90}}).over());
    EXPECT_TRUE(matchOf({{2, 1}, {2, 1}}).over());
    EXPECT_EQ(matchOf({{2, 1}, {0, 90}, {2, 1}}).result(0, false).winner(), 0);
}

TEST(BestOfThree, LevelGamesGoToTheTotalAndThenToADraw) {
    EXPECT_EQ(matchOf({{2, 1}, {5, 5}, {1, 9}}).winner(), Seat::Second);
    const Match drawn = matchOf({{2, 1}, {5, 5}, {1, 2}});
    EXPECT_EQ(drawn.result(0, false).sides.back().outcome, Outcome::Drawn);
    EXPECT_EQ(drawn.status(0, true).outcome, Outcome::Lost);
}

} // namespace
} // namespace petka
