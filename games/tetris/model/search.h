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
/// What chance or the computer marks as the falling piece appears; nothing if a person picks. A computer that
/// waited to see the landing could not be beaten. `random` is the one that `Offer::taken` will draw from.
std::optional<int> pickOnArrival(Picker picker, const Field& field, const Offer& offer,
                                 std::optional<Shape> barred, Random random);

} // namespace petka::tetris
