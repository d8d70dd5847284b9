#pragma once

#include "common/round/recipe.h"

namespace petka::eat {

/// Returns the stage text for a `{@...}` in a daily challenge's recipe, made from the worlds of `evolution`.
/// See docs/daily.md.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::eat
