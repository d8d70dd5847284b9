#pragma once

#include "common/round/recipe.h"

namespace petka::tetris {

/// Returns the stage text for a `{@...}` in a daily challenge's recipe, made from shafts and skylines of
/// blocks. See docs/daily.md.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::tetris
