#pragma once

#include "games/hive/model/level.h"

/// Questions about the outline of a comb, and ways to move it.
namespace petka::hive {

int neighboursIn(const CellSet& comb, Cell cell);
bool connected(const CellSet& comb);
/// The holes from which no way leads out of the comb.
CellSet walledIn(const CellSet& comb);
/// Mirrored about the upright line at `x` half cells; what falls off the grid is lost.
CellSet mirrored(const CellSet& comb, int x);
/// Moved up and to the left as far as it goes.
CellSet inCorner(const CellSet& comb);
/// Equal for two combs exactly when one is the other turned, mirrored or moved.
std::vector<std::pair<int, int>> fingerprint(const CellSet& comb);

/// The same comb in the middle of the grid.
CellSet centred(const CellSet& comb);
/// The same comb with no more than one empty row above it, and no empty column before it.
CellSet trimmed(const CellSet& comb);

} // namespace petka::hive
