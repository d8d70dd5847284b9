#include "games/tetris/model/campaign/puzzle.h"

#include "games/tetris/model/outline.h"
#include "games/tetris/model/search.h"

#include <set>

namespace petka::tetris {
namespace {

/// The search gives up after visiting this many different fields.
constexpr std::size_t kMostDeadEnds = 20'000;

class PuzzleSearch {
public:
    /// `rows` is how many rows the blocks and the remaining pieces fill in all. No piece may reach higher.
    bool solve(const Field& field, std::span<const Offer> offers, int rows) {
        if (offers.empty())
            return field.top() == field.rows();
        if (seen_.size() > kMostDeadEnds || !seen_.emplace(Outline(field), offers.size()).second)
            return false;
        for (int pick = 0; pick < kOffers; ++pick) {
            for (const Landing& landing : landingsOf(field, field.appearing(offers.front().shapes[pick]))) {
                if (std::ranges::min(landing.piece.squares(), {}, &Square::y).y < field.rows() - rows)
                    continue;
                Field next = field;
                const int cleared = static_cast<int>(next.lock(landing.piece).size());
                if (solve(next, offers.subspan(1), rows - cleared)) {
                    moves_.insert(moves_.begin(), {pick, landing.piece});
                    return true;
                }
            }
        }
        return false;
    }

    const std::vector<PuzzleMove>& moves() const { return moves_; }

private:
    std::set<std::pair<Outline, std::size_t>> seen_;
    std::vector<PuzzleMove> moves_;
};

} // namespace

std::vector<PuzzleMove> solvePuzzle(const Field& field, std::span<const Offer> offers) {
    int cells = 4 * static_cast<int>(offers.size());
    for (int y = 0; y < field.rows(); ++y)
        for (int x = 0; x < field.columns(); ++x)
            cells += field.at({x, y}).filled() ? 1 : 0;
    PuzzleSearch search;
    if (cells % field.columns() == 0)
        search.solve(field, offers, cells / field.columns());
    return search.moves();
}

} // namespace petka::tetris
