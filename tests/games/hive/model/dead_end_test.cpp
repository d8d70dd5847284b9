#include "games/hive/model/dead_end.h"
#include "tests/games/hive/model/levels.h"

namespace petka::hive {
namespace {

/// Returns the number of wrong places that `hint` rules out, after checking the dead end from each.
int expectDeadEnds(const Hint& hint) {
    int count = 0;
    for (const Cell cell : hint.ruledOut | hint.board.occupied()) {
        const std::optional<DeadEnd> end = deadEndOf(hint, cell);
        if (!end)
            continue;
        ++count;
        EXPECT_TRUE(end->board.occupied().has(cell));
        EXPECT_TRUE(end->board.honey().has(hint.cell));
        EXPECT_FALSE((end->board.level().comb.toFill() - end->board.honey()).empty());
    }
    return count;
}

TEST(HiveDeadEnd, AHintThatSpeaksOfDeadEndsCanShowOneThatLeavesCellsDry) {
    int hints = 0;
    int shown = 0;
    const std::vector<Level> levels = bothBooks();
    for (std::size_t index = 0; index < levels.size(); index += 3) {
        const Solutions solutions = solveForHints(levels[index]);
        for (Hint hint = hintFor(Board(levels[index]), solutions); hint.makesDrop();
             hint = hintFor(hint.board, solutions)) {
            const int count = expectDeadEnds(hint);
            hints += hint.reason == Hint::Reason::OthersAreDeadEnds ? 1 : 0;
            shown += hint.reason == Hint::Reason::OthersAreDeadEnds && count > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(hints, 50);
    EXPECT_GE(100 * shown, 95 * hints); // In the rest, the only other moves would wet a larva.
}

} // namespace
} // namespace petka::hive
