#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct PuzzleMove {
    int pick = 0;
    Tetramino landing;
};

/// Returns moves that leave the field empty after the last offer, with each piece dropped straight down.
/// Returns an empty list if there is no solution, or if the search gives up.
std::vector<PuzzleMove> solvePuzzle(const Field& field, std::span<const Offer> offers);

} // namespace petka::tetris
