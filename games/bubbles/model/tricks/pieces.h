#pragma once

#include "common/round/recipe.h"

namespace petka::bubbles {

/// The game's PieceMaker, which draws on the parts of trick shots. docs/daily.md lists the pieces.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::bubbles
