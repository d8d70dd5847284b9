#include "common/core/maths/random.h"
#include "games/hive/model/attempt.h"
#include "tests/games/hive/model/levels.h"

#include <map>
#include <span>

namespace petka::hive {
namespace {

using Why = Hint::Reason;

Hint hintAt(const Board& board) {
    return hintFor(board, solveForHints(board.level()));
}

/// Drops of the solution in any order, wrong drops and lifts, but no win.
Board muddled(const Level& level, const std::vector<Drop>& solution, Random& random) {
    Board board(level);
    for (int move = 0; move < 40; ++move) {
        Drop drop = random.pick(solution);
        if (random.chance(75))
            drop.cell = Cell::at(random.below(kCells));
        const Board next = random.chance(8) ? board.lifted(drop.bee) : board.dropped(drop).value_or(board);
        board = next.full() ? board : next;
    }
    return board;
}

/// What the player has to do after the last hint.
bool oneDropWins(const Board& board) {
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        for (const Cell cell : board.level().comb.plain())
            if (board.dropped({bee, cell}).value_or(board).full())
                return true;
    return false;
}

/// Holds the reason against the drops that the rules allow just before the hint's own.
void expectTrueReason(const Hint& hint) {
    const Drop made = hint.board.drops().back();
    const Board before = hint.board.lifted(made.bee);
    const Level& level = before.level();
    if (hint.reason == Why::GoesFirst)
        return;
    EXPECT_TRUE(before.preview(made).honey.has(hint.cell) && !before.honey().has(hint.cell));
    for (int bee = 0; bee < std::ssize(level.bees); ++bee) {
        for (const Cell cell : level.comb.plain()) {
            const bool same = cell == made.cell && level.bees[bee] == level.bees[made.bee];
            if (same || !before.dropped({bee, cell}) || !before.preview({bee, cell}).honey.has(hint.cell))
                continue;
            EXPECT_NE(hint.reason, Why::OnlyWay);
            EXPECT_TRUE(cell == made.cell || hint.ruledOut.has(cell));
        }
    }
}

TEST(HiveHint, HintsLeadToAWinFromWrongPositionsInEveryLevelAndTheirReasonsHold) {
    Random random(1);
    std::map<Why, int> given;
    for (const Level& level : bothBooks()) {
        SCOPED_TRACE(levelText(level));
        const Solutions solutions = solveForHints(level);
        Hint hint = hintFor(muddled(level, solutions.first, random), solutions);
        for (std::size_t step = 0; hint.makesDrop() && step < level.bees.size(); ++step) {
            ++given[hint.reason];
            expectTrueReason(hint);
            const std::size_t placed = hint.board.drops().size();
            hint = hintFor(hint.board, solutions);
            EXPECT_EQ(hint.sentBack, 0);
            EXPECT_EQ(hint.board.drops().size(), placed + (hint.makesDrop() ? 1 : 0));
        }
        EXPECT_EQ(hint.board.drops().size() + 1, level.bees.size());
        EXPECT_FALSE(hint.board.honey().has(hint.cell));
        EXPECT_TRUE(oneDropWins(hint.board));
    }
    EXPECT_EQ(given[Why::OneOfSeveral], 0);
    for (const Why reason : {Why::GoesFirst, Why::OthersFillTooLittle, Why::OthersAreDeadEnds})
        EXPECT_GT(given[reason], 10);
}

TEST(HiveHint, OnAnEmptyBoardItPlacesTheSolutionsFirstBee) {
    for (const Level& level : book(1))
        EXPECT_EQ(hintAt(Board(level)).board.drops(), std::vector{solve(level).first.front()});
}

TEST(HiveHint, ItKeepsRightDropsOfAnySolutionAndSendsBackTheRest) {
    const Hint hint = hintAt(boardOf("bees: - - - /\nooo.ooo.ooo\n.\no", {{2, {0, 6}}, {3, {0, 0}}}));
    EXPECT_EQ(hint.sentBack, 1);
    ASSERT_EQ(hint.board.drops().size(), 2U);
    EXPECT_EQ(hint.board.drops().front(), (Drop{2, {0, 6}}));
}

TEST(HiveHint, ItNamesTheOnlyWayAndABeeThatCameTooEarly) {
    const Hint only = hintAt(boardOf("bees: - /\nox.o"));
    EXPECT_EQ(only.reason, Why::OnlyWay);
    EXPECT_EQ(only.cell, (Cell{0, 1}));
    const Hint order = hintAt(boardOf("bees: \\ -\n..x\nxoo\n...x", {{1, {1, 1}}}));
    EXPECT_EQ(order.reason, Why::GoesFirst);
    EXPECT_EQ(order.cell, (Cell{1, 1}));
    EXPECT_EQ(order.board.drops(), (std::vector<Drop>{{0, {1, 2}}}));
}

TEST(HiveHint, NoHintMakesTheLastDropEvenIfOnlyTheOrderWasWrong) {
    EXPECT_TRUE(hintAt(boardOf("bees: - - -\nooo")).board.drops().empty());
    const Level level = levelOf("bees: - /\noo!");
    const Hint hint = hintAt(Board::restored(level, {{0, {0, 0}}, {1, {0, 1}}}).value_or(Board(level)));
    EXPECT_EQ(hint.sentBack, 1);
    EXPECT_TRUE(!hint.makesDrop() && oneDropWins(hint.board));
}

TEST(HiveHint, TheCellThatAWrongLastBeeLeavesIsDottedAndNotRinged) {
    int sentBack = 0;
    const std::vector<Level> levels = book(1);
    for (const Level& level : std::span(levels).first(10)) {
        std::vector<Drop> drops = solve(level).first;
        const Drop answer = drops.back();
        drops.pop_back();
        const Board before = Board::restored(level, drops).value_or(Board(level));
        for (const Cell cell : level.comb.cells()) {
            const std::optional<Board> board = before.dropped({answer.bee, cell});
            if (!board || board->full())
                continue;
            const Hint hint = hintAt(*board);
            EXPECT_TRUE(hint.reason == Why::LastBee && hint.ruledOut.has(cell) && hint.cell != cell);
            sentBack += hint.sentBack;
        }
    }
    EXPECT_GT(sentBack, 10);
}

TEST(HiveHint, NoCellThatAWrongFirstBeeLeavesIsRinged) {
    const std::vector<Level> levels = book(1);
    for (const Level& level : std::span(levels).first(10)) {
        for (const Cell cell : level.comb.cells()) {
            const Hint hint = hintAt(Board(level).dropped({0, cell}).value_or(Board(level)));
            EXPECT_TRUE(hint.cell != cell || hint.reason == Why::GoesFirst ||
                        hint.board.occupied().has(cell));
        }
    }
}

TEST(HiveAttempt, EachThirtySecondsEarnAHintAndUndoTakesNoneBack) {
    Attempt attempt(boardOf("bees: - - -\no.o.o"));
    const Solutions solutions = solve(attempt.board().level());
    for (const std::size_t shown : {1U, 2U, 2U}) {
        for (int second = 0; second < 29; ++second)
            attempt.passSecond();
        EXPECT_FALSE(attempt.takeHint(solutions));
        attempt.passSecond();
        EXPECT_TRUE(attempt.takeHint(solutions));
        EXPECT_EQ(attempt.board().drops().size(), shown);
    }
    attempt.undo();
    EXPECT_EQ(attempt.hints().taken, 3);
}

} // namespace
} // namespace petka::hive
