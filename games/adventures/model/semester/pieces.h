#pragma once

#include "common/round/recipe.h"

namespace petka::adventures {

/// The game's PieceMaker, which draws on the semester's rooms. docs/daily.md lists the pieces.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::adventures
