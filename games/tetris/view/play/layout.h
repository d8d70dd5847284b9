#pragma once

#include "games/tetris/model/game.h"
#include "games/tetris/view/art.h"

namespace petka::tetris {

/// A well on the screen, with the boxes of the pieces that are offered for it.
struct Station {
    QRectF well;
    std::array<QRectF, kOffers> offers{};
};

/// Where the parts of a round are, in the playfield's units.
struct Layout {
    QRectF world;
    QRectF heading;
    std::array<QRectF, 2> panels;      ///< on the left and on the right
    std::array<Station, 2> stations{}; ///< by the sides of a match; any other round has only the first
    int leftSide = 0;                  ///< at each of two computers, a player's own well is on the left
};

Layout layoutOf(const Game& play);

} // namespace petka::tetris
