#pragma once

#include "games/hive/model/level.h"

#include <string>

namespace petka::hive {

/// Returns a text that is equal for two levels exactly when one is the other rotated, mirrored or moved, with
/// its bees in any order. Profiles store digests of the text, so its format must never change.
std::string canonicalText(const Level& level);
/// Like `canonicalText`, but for a shape alone, with no bees or kinds of cell.
std::string fingerprint(const CellSet& comb);

} // namespace petka::hive
