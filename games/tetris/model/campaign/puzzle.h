#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct PuzzleMove {
    int pick = 0;
    Tetramino landing;
};

/// The moves that empty the field with the last of the offers, each piece dropped straight down. Empty if
/// there are none, or if the search gives up.
std::vector<PuzzleMove> solvePuzzle(const Field& field, std::span<const Offer> offers);

} // namespace petka::tetris
