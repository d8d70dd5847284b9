#include "common/core/history.h"
#include "common/core/maths/random.h"
#include "common/core/workshop/strokes.h"

namespace petka::workshop {
namespace {

using Rows = std::vector<std::string>;

constexpr MapRules kSmallMap{.least = {3, 1}, .most = {9, 9}, .cellUnits = 10, .singles = "@E"};

Grid gridOfRows(const Rows& rows) {
    return Layer{.rows = rows}.grid(kSmallMap);
}

Rows painted(const Rows& rows, const std::vector<Cell>& cells, const Paint& paint) {
    Grid grid = gridOfRows(rows);
    paintCells(grid, kSmallMap, cells, paint);
    return grid.lines();
}

Rows moved(const Rows& rows, Cell from, Cell to) {
    Grid grid = gridOfRows(rows);
    moveLoad(grid, kSmallMap, from, to);
    return grid.lines();
}

TEST(Strokes, ALineHasNoGapsAndNoDetours) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Cell from{random.between(-9, 9), random.between(-9, 9)};
        const Cell to{random.between(-9, 9), random.between(-9, 9)};
        const auto distance = [](Cell one, Cell other) {
            return std::abs(one.column - other.column) + std::abs(one.row - other.row);
        };
        const std::vector<Cell> line = lineBetween(from, to);
        ASSERT_EQ(std::ssize(line), distance(from, to) + 1);
        EXPECT_TRUE(line.front() == from && line.back() == to);
        for (std::size_t index = 1; index < line.size(); ++index)
            EXPECT_EQ(distance(line[index - 1], line[index]), 1);
    }
}

TEST(Strokes, ARectangleIsFilledFromAnyCornerAndCutAtTheEdge) {
    EXPECT_EQ(painted({"....", "....", "...."}, rectangleBetween({7, 5}, {2, 1}), {'#'}),
              (Rows{"....", "..##", "..##"}));
}

TEST(Strokes, AFillStopsAtCorners) {
    const Rows rows{"..#.", ".#..", "#..."};
    EXPECT_EQ(painted(rows, gridOfRows(rows).groupAt({0, 0}), {'w'}), (Rows{"ww#.", "w#..", "#..."}));
}

TEST(Strokes, AMirrorTurnsArrowsAndSlopesRound) {
    EXPECT_EQ(painted({"....."}, {{0, 0}}, {'>', true}), Rows{">...<"});
    EXPECT_EQ(painted({"....."}, {{1, 0}, {2, 0}}, {'/', true}), Rows{".//\\."});
}

TEST(Strokes, TheStartMovesAndOnlyTheEraserRemovesIt) {
    EXPECT_EQ(painted({"@..E"}, {{1, 0}, {2, 0}}, {'@', true}), Rows{"..@E"});
    EXPECT_EQ(painted({"@..E"}, {{3, 0}}, {'@'}), Rows{"@..E"});
    EXPECT_EQ(painted({"@..E"}, lineBetween({0, 0}, {3, 0}), {'#'}), Rows{"@##E"});
    EXPECT_EQ(painted({"@..E"}, {{0, 0}}, {.erases = true}), Rows{"...E"});
}

TEST(Strokes, AGroupMovesWholeOrNotAtAll) {
    EXPECT_EQ(moved({"##...", "#...@"}, {0, 1}, {2, 1}), (Rows{"..##.", "..#.@"}));
    for (const Cell blocked : {Cell{4, 1}, Cell{0, 0}})
        EXPECT_EQ(moved({"##...", "#...@"}, {0, 1}, blocked), (Rows{"##...", "#...@"}));
}

TEST(EditHistory, UndoHasNoLimitAndANewStepEndsRedo) {
    History<int> history(0);
    for (int step = 1; step <= 5000; ++step)
        history.push(step);
    while (history.canUndo())
        history.undo();
    EXPECT_EQ(history.now(), 0);
    history.redo();
    EXPECT_EQ(history.now(), 1);
    history.push(7);
    EXPECT_FALSE(history.canRedo());
}

} // namespace
} // namespace petka::workshop
