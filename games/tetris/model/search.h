#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct Landing {
    Tetramino piece;
    Button firstKey = Button::Action; ///< The first key of the shortest key sequence to this landing.
    int worth = 0;
};

/// Returns every landing that moves, turns and then a drop can reach, fewest keys first, with `worth` 0.
std::vector<Landing> landingsOf(const Field& field, const Tetramino& piece);

/// Returns nothing if the piece does not fit. If `leastRows` is above 1, and the stack is low and has no
/// holes, the last column is kept free until that many rows can be cleared at once.
std::optional<Landing> bestLanding(const Field& field, const Tetramino& piece, int leastRows = 1);
Field fieldAfter(const Well& well, int leastRows = 1);

/// The index of the offered piece with the best landing, or the worst if `temper` is Hostile. Never `barred`.
int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred,
               int leastRows = 1);
/// Draws the offer for a well's new piece. Chance or a computer picks at once, since a picker that waited to
/// see the landing could not be beaten. With `keepsOut`, the new piece and `previous` are not offered.
Offer offerFor(const Well& well, std::optional<Shape> previous, Picker picker, bool keepsOut, Random& random);

} // namespace petka::tetris
