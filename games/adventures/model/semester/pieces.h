#pragma once

#include "common/round/recipe.h"

namespace petka::adventures {

/// Returns the stage text for a `{@...}` in a daily challenge's recipe, made from the semester's rooms and
/// waves. See docs/daily.md.
std::string makePiece(std::span<const StageLine> words, Random& random);

} // namespace petka::adventures
