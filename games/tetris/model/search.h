#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct Landing {
    Tetramino piece;
    Button firstKey = Button::Action; ///< The first key of the shortest key sequence to this landing.
    int worth = 0;
};

enum class Turning { Allowed, Barred };

/// Lists the landings reached by sideways moves, turns and a drop, fewest key presses first, all unrated.
std::vector<Landing> landingsOf(const Field& field, const Tetramino& piece,
                                Turning turning = Turning::Allowed);

/// Returns the best-rated landing, or nothing if the piece does not fit where it is. While the stack is low
/// with no holes, a `leastRows` above 1 favours keeping the last column free to clear that many rows at once.
std::optional<Landing> bestLanding(const Field& field, const Tetramino& piece, int leastRows = 1,
                                   Turning turning = Turning::Allowed);
Field fieldAfter(const Well& well, int leastRows = 1);

/// Returns the index of the offered piece that lands best (worst for Hostile), skipping the shape `barred`.
int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred,
               int leastRows = 1);
/// Offers random shapes for the next piece. Any `picker` but Person picks at once. `keepsOut` excludes the
/// falling piece's shape and `previous` from the offer.
Offer offerFor(const Well& well, std::optional<Shape> previous, Picker picker, bool keepsOut, Random& random);

} // namespace petka::tetris
