#pragma once

#include "common/round/recipe.h"

namespace petka::eat {

/// The game's PieceMaker, which draws on the worlds of `evolution`. docs/daily.md lists the pieces.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::eat
