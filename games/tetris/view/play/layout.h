#pragma once

#include "games/tetris/model/tuning.h"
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
    std::array<QRectF, 2> panels;      ///< The left panel and the right panel.
    std::array<Station, 2> stations{}; ///< One for each player of a match. Other rounds use only the first.
    int leftSide = 0; ///< The player whose well is on the left: in a network match, the local one.
};

Layout originalLayout();
Layout matchLayout(int leftSide);
/// Returns the layout for one well with this many columns, as in a stage or a sprint.
Layout singleLayout(int columns);

} // namespace petka::tetris
