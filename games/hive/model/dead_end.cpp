#include "games/hive/model/dead_end.h"

#include <algorithm>

namespace petka::hive {
namespace {

/// The search keeps this many of the fullest boards after each bee.
constexpr std::size_t kBeamWidth = 12;

int honeyIn(const Board& board) {
    return board.honey().size();
}

/// Returns the boards after each possible drop on one of `cells`, with one bee of each kind.
std::vector<Board> movesFrom(const Board& board, const CellSet& cells) {
    std::vector<Board> moves;
    std::array<bool, Bee::kKinds + 1> tried{};
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        if (board.inTray(bee) && !std::exchange(tried[board.level().bees[bee].axes], true))
            for (const Cell cell : cells - board.honey())
                if (std::optional<Board> next = board.dropped({bee, cell}))
                    moves.push_back(std::move(*next));
    return moves;
}

Board fullestFrom(std::vector<Board> beam) {
    Board best = beam.front();
    while (!beam.empty()) {
        std::ranges::stable_sort(beam, std::greater(), honeyIn);
        beam.erase(beam.begin() + static_cast<std::ptrdiff_t>(std::min(beam.size(), kBeamWidth)), beam.end());
        if (honeyIn(beam.front()) > honeyIn(best))
            best = beam.front();
        for (const Board& board : std::exchange(beam, {}))
            std::ranges::move(movesFrom(board, board.level().comb.plain()), std::back_inserter(beam));
    }
    return best;
}

} // namespace

std::optional<DeadEnd> deadEndOf(const Hint& hint, Cell from) {
    if (hint.reason != Hint::Reason::OthersAreDeadEnds && hint.reason != Hint::Reason::OthersFillTooLittle)
        return {};
    const Drop right = hint.board.drops().back();
    const std::vector<Bee>& bees = hint.board.level().bees;
    CellSet place;
    place.add(from);
    std::vector<Board> wrong = movesFrom(hint.board.lifted(right.bee), place);
    std::erase_if(wrong, [&](const Board& board) {
        return !board.honey().has(hint.cell) ||
               (from == right.cell && bees[board.drops().back().bee] == bees[right.bee]);
    });
    return wrong.empty() ? std::nullopt : std::optional(DeadEnd{from, fullestFrom(std::move(wrong))});
}

} // namespace petka::hive
