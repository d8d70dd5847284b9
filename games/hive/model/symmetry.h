#pragma once

#include "games/hive/model/level.h"

#include <string>

namespace petka::hive {

/// Returns a text that identifies the level regardless of rotation, mirroring, position and order of bees.
/// Profiles store digests of the text, so its format must never change.
std::string canonicalText(const Level& level);
/// Like `canonicalText`, but for a shape alone, with no bees or kinds of cell.
std::string fingerprint(const CellSet& comb);

} // namespace petka::hive
