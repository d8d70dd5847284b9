#pragma once

#include "games/tetris/model/offer.h"

/// The one search behind every computer role.
namespace petka::tetris {

struct Landing {
    Tetramino piece;
    Button firstKey = Button::Action; ///< of the shortest way there
    int worth = 0;
};

/// All that moves, turns and then a drop can reach, the nearest first, and with no worth yet.
std::vector<Landing> landingsOf(const Field& field, const Tetramino& piece);

/// Nothing if the piece does not fit. While the stack is low and has no holes, a `leastRows` above 1 keeps
/// the last column free until so many rows go at once.
std::optional<Landing> bestLanding(const Field& field, const Tetramino& piece, int leastRows = 1);
/// The field that the next piece will meet, if the falling one takes its best landing.
Field fieldAfter(const Well& well, int leastRows = 1);

/// The offered piece whose best landing is the best, or for a hostile picker the worst, leaving out `barred`.
int choosePick(const Field& field, const Offer& offer, Picker temper, std::optional<Shape> barred,
               int leastRows = 1);
/// The offer that comes with a well's new piece. Chance or a computer marks its pick at once: one that waited
/// to see the landing could not be beaten. With `keepsOut`, the new piece and the `previous` one are not
/// offered.
Offer offerFor(const Well& well, std::optional<Shape> previous, Picker picker, bool keepsOut, Random& random);

} // namespace petka::tetris
