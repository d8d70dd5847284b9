#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct Landing {
    Tetramino piece;
    Button firstKey = Button::Action; ///< The first key of the shortest key sequence to this landing.
    int worth = 0;
};

/// Lists the landings reached by sideways moves, turns and a drop, fewest key presses first. `worth` stays 0.
std::vector<Landing> landingsOf(const Field& field, const Tetramino& piece);

/// Returns the best-rated place to drop the piece, or nothing if it does not fit. If `leastRows` is above 1,
/// and the stack is low with no holes, it tries to keep the last column free to clear that many at once.
std::optional<Landing> bestLanding(const Field& field, const Tetramino& piece, int leastRows = 1);
Field fieldAfter(const Well& well, int leastRows = 1);

/// Returns the index of the offered piece that lands best (worst for Hostile), skipping the shape `barred`.
int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred,
               int leastRows = 1);
/// Chooses random shapes to offer as the next piece. Unless `picker` is Person, one is also picked at once,
/// before the falling piece lands. With `keepsOut`, the falling shape and `previous` are not offered.
Offer offerFor(const Well& well, std::optional<Shape> previous, Picker picker, bool keepsOut, Random& random);

} // namespace petka::tetris
