#include "games/hive/model/attempt.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/solver.h"

#include <gtest/gtest.h>

namespace petka::hive {
namespace {

Board boardOf(const char* text, const std::vector<Drop>& drops = {}) {
    Board board(parseLevels(text).front());
    for (const Drop drop : drops) {
        const std::optional<Board> next = board.dropped(drop);
        EXPECT_TRUE(next);
        board = next.value_or(board);
    }
    return board;
}

CellSet cells(const std::string& rows) {
    return parseLevels("bees: -\n" + rows).front().comb;
}

TEST(HiveBoard, EachAxisFillsItsTwoDirections) {
    EXPECT_EQ(boardOf("bees: -\nooo\nooo\nooo", {{0, {1, 1}}}).honey(), cells(".\nooo"));
    EXPECT_EQ(boardOf("bees: \\\nooo\nooo\nooo", {{0, {1, 1}}}).honey(), cells(".o\n.o\n..o"));
    EXPECT_EQ(boardOf("bees: /\nooo\nooo\nooo", {{0, {1, 1}}}).honey(), cells("..o\n.o\n.o"));
}

TEST(HiveBoard, RaysStopAtHolesAndEarlierBeesButCrossHoney) {
    EXPECT_EQ(boardOf("bees: -\noo.oo", {{0, {0, 0}}}).honey(), cells("oo"));
    EXPECT_EQ(boardOf("bees: / -\nooooo", {{0, {0, 2}}, {1, {0, 0}}}).honey(), cells("ooo"));
    EXPECT_TRUE(boardOf("bees: / -\nooooo\n.o", {{0, {1, 1}}, {1, {0, 0}}}).full());
}

TEST(HiveBoard, OnlyAnEmptyCellTakesABee) {
    const Board board = boardOf("bees: - -\noo.o", {{0, {0, 0}}});
    for (const Drop refused :
         {Drop{1, {0, 0}}, {1, {0, 1}}, {1, {0, 2}}, {1, {-1, 0}}, {0, {0, 3}}, {2, {0, 3}}})
        EXPECT_FALSE(board.dropped(refused));
    EXPECT_EQ(board.slot({0, 3}, board.preview({1, {0, 3}})).state, Slot::State::Preview);
}

TEST(HiveBoard, AfterALiftAnOlderRayCrossesANewerBeeWhichStillActs) {
    const Board lifted =
        boardOf("bees: / - \\\nooooo\n...o", {{0, {0, 1}}, {1, {0, 0}}, {2, {0, 3}}}).lifted(0);
    EXPECT_EQ(lifted.slot({0, 3}).bee, 2);
    EXPECT_TRUE(lifted.full());
}

TEST(HiveAttempt, UndoAndRedoCoverRestart) {
    const Board placed = boardOf("bees: - -\noo.o", {{0, {0, 0}}});
    Attempt attempt{Board(placed.level())};
    attempt.play(placed);
    attempt.passSecond();
    attempt.restart();
    EXPECT_EQ(attempt.hints().secondsLeft, 29);
    attempt.undo();
    EXPECT_EQ(attempt.board(), placed);
    attempt.redo();
    EXPECT_TRUE(attempt.board().drops().empty());
    EXPECT_FALSE(attempt.canRedo());
}

TEST(HiveAttempt, NoHintFinishesALevelWithSpareBees) {
    Attempt attempt(boardOf("bees: - - -\nooo"), {0, 0});
    attempt.showHint({{0, {0, 0}}});
    EXPECT_FALSE(attempt.board().full());
}

TEST(HiveAttempt, EachThirtySecondsEarnADropUntilTwoBeesAreLeft) {
    Attempt attempt(boardOf("bees: - - - -\no.o.o.o"));
    for (const std::size_t shown : {1U, 2U, 2U}) {
        for (int second = 0; second < 29; ++second)
            attempt.passSecond();
        EXPECT_EQ(attempt.showHint(solve(attempt.board().level()).first), shown > 1);
        attempt.passSecond();
        EXPECT_TRUE(attempt.showHint(solve(attempt.board().level()).first));
        EXPECT_EQ(attempt.board().drops().size(), shown);
    }
    attempt.undo();
    EXPECT_EQ(attempt.hints().taken, 2);
}

} // namespace
} // namespace petka::hive
