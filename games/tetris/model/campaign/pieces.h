#pragma once

#include "common/round/recipe.h"

namespace petka::tetris {

/// The game's PieceMaker, which heaps up the bottom of a well. docs/daily.md lists the pieces.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::tetris
