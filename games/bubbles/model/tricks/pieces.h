#pragma once

#include "common/round/recipe.h"

namespace petka::bubbles {

/// Returns the stage text for a `{@...}` in a daily challenge's recipe, made from the parts of trick shots.
/// See docs/daily.md.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::bubbles
