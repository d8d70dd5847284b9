#include "games/hive/model/attempt.h"
#include "tests/games/hive/model/levels.h"

namespace petka::hive {
namespace {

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
    EXPECT_EQ(board.slot({0, 3}, board.preview({1, {0, 3}}).honey).state, Slot::State::Preview);
}

TEST(HiveBoard, AfterALiftAnOlderRayCrossesANewerBeeWhichStillActs) {
    const Board lifted =
        boardOf("bees: / - \\\nooooo\n...o", {{0, {0, 1}}, {1, {0, 0}}, {2, {0, 3}}}).lifted(0);
    EXPECT_EQ(lifted.slot({0, 3}).bee, 2);
    EXPECT_TRUE(lifted.full());
}

TEST(HiveBoard, NoBeeLandsOnASpecialCell) {
    const Board board = boardOf("bees: /\no.x.1.!.*");
    for (const int column : {2, 4, 6, 8}) {
        EXPECT_FALSE(board.dropped({0, {0, column}}));
        EXPECT_FALSE(Board::restored(board.level(), {{0, {0, column}}}));
    }
}

TEST(HiveBoard, HoneyPassesACapTurnsAtAChuteAndSpreadsFromAFlower) {
    EXPECT_TRUE(boardOf("bees: -\noxo", {{0, {0, 0}}}).full());
    EXPECT_EQ(boardOf("bees: -\noo2o\nooo\noooo", {{0, {0, 0}}}).honey(), cells("ooo\n..o\n...o"));
    EXPECT_EQ(boardOf("bees: -\nooo\no*o\nooo", {{0, {1, 0}}}).honey(), cells(".oo\nooo\n.oo"));
    for (int arrow = 0; arrow < kDirections; ++arrow) {
        Level level = levelOf("bees: -\n.oo\nooo\n.oo");
        level.comb.set({1, 1}, CellType::fromCharacter(static_cast<char>('1' + arrow)).value_or(CellType()));
        const CellSet honey = flowOf(level.comb, level.bees.front(), {1, 0}).honey;
        EXPECT_TRUE(honey.has(Cell{1, 1}.neighbour(arrow)));
        EXPECT_EQ(honey.size(), arrow == 3 ? 2 : 3);
    }
}

TEST(HiveBoard, ALoopOfChutesEndsAndHoneyStopsAtItsOwnBee) {
    EXPECT_TRUE(boardOf("bees: -\no1o4", {{0, {0, 0}}}).full());
    // The honey comes back along the top row, which the bee's own arrows do not follow.
    EXPECT_EQ(boardOf("bees: \\\noo4\n.6", {{0, {0, 1}}}).honey(), cells(".oo\n.o"));
}

TEST(HiveBoard, ADropThatWouldWetALarvaIsRefusedUnlessABeeShieldsIt) {
    const Board board = boardOf("bees: - /\nooo!");
    EXPECT_FALSE(board.dropped({0, {0, 0}}));
    EXPECT_EQ(board.preview({0, {0, 0}}).wetLarvae, cells("...o"));
    EXPECT_TRUE(wins(board.level(), {{1, {0, 2}}, {0, {0, 0}}}));
}

TEST(HiveBoard, OnlyAFlowerBesideALarvaOrAChuteThatPointsAtOnePoursOnIt) {
    for (const auto& [row, pours] : {std::pair{"o*!", true}, {"o1!", true}, {"o4!", false}, {"*o!", false}})
        EXPECT_EQ(poursOnLarva(levelOf(std::string("bees: -\n") + row).comb), pours) << row;
}

TEST(HiveBoard, ALiftThatWetsALarvaIsNoWin) {
    const Board lifted = boardOf("bees: - /\nooo!", {{1, {0, 1}}, {0, {0, 0}}}).lifted(1);
    EXPECT_EQ(lifted.honey(), lifted.level().comb.toFill());
    EXPECT_EQ(lifted.wetLarvae(), cells("...o"));
    EXPECT_FALSE(lifted.full());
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

TEST(HiveAttempt, PencilMarksCycleAndOutlastARestart) {
    Attempt attempt(boardOf("bees: - -\noo.o", {{0, {0, 0}}}));
    attempt.pencil({0, 0});
    attempt.pencil({0, 1});
    attempt.pencil({0, 1});
    attempt.restart();
    EXPECT_EQ(attempt.marks(), (PencilMarks{.rings = cells(".o"), .crosses = cells("o")}));
    attempt.pencil({0, 1});
    EXPECT_TRUE(attempt.marks().rings.empty() && attempt.begun());
    attempt.eraseMarks();
    EXPECT_FALSE(attempt.begun());
}

} // namespace
} // namespace petka::hive
