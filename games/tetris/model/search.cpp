#include "games/tetris/model/search.h"

#include <algorithm>
#include <limits>

namespace petka::tetris {
namespace {

/// Transitions along rows and columns, 4 for each hole, and wells by their cumulative depth.
int roughness(const Field& field) {
    int total = 0;
    for (int y = 0; y < kRows; ++y)
        for (int x = 0; x <= kColumns; ++x)
            total += field.solid({x - 1, y}) != field.solid({x, y}) ? 1 : 0;
    for (int x = 0; x < kColumns; ++x) {
        bool above = false;
        bool roofed = false;
        int wellDepth = 0;
        for (int y = 0; y <= kRows; ++y) {
            const bool here = field.solid({x, y});
            wellDepth = !here && field.solid({x - 1, y}) && field.solid({x + 1, y}) ? wellDepth + 1 : 0;
            total += (here != above ? 1 : 0) + (roofed && !here ? 4 : 0) + wellDepth;
            roofed = roofed || here;
            above = here;
        }
    }
    return total;
}

/// Pierre Dellacherie's evaluation, doubled so that the height of a piece's middle is whole.
int worthOf(Field field, const Tetramino& landed) {
    const std::array squares = landed.squares();
    const std::vector<int> cleared = field.lock(landed);
    int ownCellsCleared = 0;
    for (const Square square : squares)
        ownCellsCleared += static_cast<int>(std::ranges::count(cleared, square.y));
    const auto [top, bottom] = std::ranges::minmax(squares, {}, &Square::y);
    return 2 * (static_cast<int>(cleared.size()) * ownCellsCleared - roughness(field)) -
           (2 * kRows - top.y - bottom.y);
}

} // namespace

std::optional<Plan> bestPlan(const Field& field, const Tetramino& piece) {
    if (!field.fits(piece))
        return {};
    struct Reached {
        Tetramino piece;
        Button firstKey;
    };
    // Breadth first, so of equal landings the one with the fewest keys wins.
    std::vector<Reached> reached{{piece, Button::Action}};
    std::optional<Plan> best;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Reached from = reached[next];
        if (const int worth = worthOf(field, field.landing(from.piece)); !best || worth > best->worth)
            best = {worth, from.firstKey};
        for (const auto& [key, to] : {std::pair{Button::Up, field.turned(from.piece, Turn::Clockwise)},
                                      {Button::Alternate, field.turned(from.piece, Turn::Anticlockwise)},
                                      {Button::Left, field.moved(from.piece, {-1, 0})},
                                      {Button::Right, field.moved(from.piece, {1, 0})}}) {
            const auto known = [&](const Reached& other) {
                return to && other.piece.corner.x == to->corner.x && other.piece.quarters == to->quarters;
            };
            if (to && std::ranges::none_of(reached, known))
                reached.push_back({*to, next == 0 ? key : from.firstKey});
        }
    }
    return best;
}

int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred) {
    constexpr Plan kNoRoom{.worth = std::numeric_limits<int>::min() / 2};
    std::array<int, kOffers> appeal{};
    for (int i = 0; i < kOffers; ++i) {
        const int worth = bestPlan(field, Tetramino::appearing(offer.shapes[i])).value_or(kNoRoom).worth;
        appeal[i] = temper == Picker::Hostile ? -worth : worth;
        if (offer.shapes[i] == barred)
            appeal[i] = std::numeric_limits<int>::min();
    }
    return static_cast<int>(std::ranges::max_element(appeal) - appeal.begin());
}

} // namespace petka::tetris
