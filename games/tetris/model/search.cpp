#include "games/tetris/model/search.h"

#include "games/tetris/model/outline.h"

#include <limits>

namespace petka::tetris {
namespace {

/// The computer saves up rows only while at least this many rows are free above the stack.
constexpr int kFreeRowsToSave = 11;
/// The bonus for clearing saved rows through the free last column, and the penalty for blocking that column.
constexpr int kLastColumnBonus = 40;

/// Pierre Dellacherie's evaluation, doubled so that the height of a piece's centre is a whole number.
int worthOf(Outline outline, const Field& field, const Tetramino& landed, int leastRows) {
    const std::array squares = landed.squares();
    const Outline::Clear clear = outline.lock(squares);
    const auto [top, bottom] = std::ranges::minmax(squares, {}, &Square::y);
    const int stackColumns = field.columns() - (leastRows > 1 ? 1 : 0);
    const int worth = 2 * (clear.rows * clear.ownCells - outline.roughness(stackColumns)) -
                      (2 * field.rows() - top.y - bottom.y);
    if (std::ranges::max(squares, {}, &Square::x).x < stackColumns)
        return worth;
    return worth + (clear.rows >= leastRows ? kLastColumnBonus : -kLastColumnBonus);
}

} // namespace

// The search is breadth first, so that each position is reached with the fewest keys.
std::vector<Landing> landingsOf(const Field& field, const Tetramino& piece, Turning turning) {
    constexpr int kOverhang = 2; // How far a piece's box can reach past the left wall.
    std::vector<Landing> reached;
    std::array<std::array<bool, kColumns + kOverhang>, 4> known{};
    const auto reach = [&](const std::optional<Tetramino>& position, Button firstKey) {
        if (position && !std::exchange(known[position->quarters][position->corner.x + kOverhang], true))
            reached.push_back({*position, firstKey});
    };
    reached.reserve(known.size() * kColumns);
    reach(field.moved(piece, {}), Button::Action);
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Landing from = reached[next];
        for (const auto& [key, to] : {std::pair{Button::Up, field.turned(from.piece, Turn::Clockwise)},
                                      {Button::Alternate, field.turned(from.piece, Turn::Anticlockwise)},
                                      {Button::Left, field.moved(from.piece, {-1, 0})},
                                      {Button::Right, field.moved(from.piece, {1, 0})}})
            if (turning == Turning::Allowed || key == Button::Left || key == Button::Right)
                reach(to, next == 0 ? key : from.firstKey);
    }
    // No piece is more than four rows high, so it falls freely until its box is four rows above the stack.
    const int lastFreeY = field.top() - 4;
    for (Landing& each : reached) {
        each.piece.corner.y = std::max(each.piece.corner.y, lastFreeY);
        each.piece = field.landing(each.piece);
    }
    return reached;
}

std::optional<Landing> bestLanding(const Field& field, const Tetramino& piece, int leastRows,
                                   Turning turning) {
    const Outline outline(field);
    const bool saves = field.top() >= kFreeRowsToSave && outline.holes() == 0;
    std::optional<Landing> best;
    for (Landing& landing : landingsOf(field, piece, turning)) {
        landing.worth = worthOf(outline, field, landing.piece, saves ? leastRows : 1);
        if (!best || landing.worth > best->worth)
            best = landing;
    }
    return best;
}

Field fieldAfter(const Well& well, int leastRows) {
    Field field = well.field();
    if (const std::optional<Landing> landing = bestLanding(field, well.piece(), leastRows))
        field.lock(landing->piece);
    return field;
}

int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred,
               int leastRows) {
    constexpr Landing kNoRoom{.piece = {}, .worth = std::numeric_limits<int>::min() / 2};
    std::array<int, kOffers> appeal{};
    for (int i = 0; i < kOffers; ++i) {
        const int worth =
            bestLanding(field, field.appearing(offer.shapes[i]), leastRows).value_or(kNoRoom).worth;
        appeal[i] = temper == Picker::Hostile ? -worth : worth;
        if (offer.shapes[i] == barred)
            appeal[i] = std::numeric_limits<int>::min();
    }
    return static_cast<int>(std::ranges::max_element(appeal) - appeal.begin());
}

Offer offerFor(const Well& well, std::optional<Shape> previous, Picker picker, bool keepsOut,
               Random& random) {
    const Shape falling = well.piece().shape;
    Offer offer = Offer::drawn(random, keepsOut ? Offer::LeftOut{falling, previous} : Offer::LeftOut{});
    if (picker == Picker::Nobody)
        offer.picked = Random(random).below(kOffers); // The index that `Offer::taken` would draw.
    else if (picker != Picker::Person)
        offer.picked = choosePick(well.field(), offer, picker, previous == falling ? previous : std::nullopt);
    return offer;
}

} // namespace petka::tetris
