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
/// Sets a cell, and with `mirrorX` its image too.
void setMirrored(Comb& comb, Cell cell, CellType type, std::optional<int> mirrorX);

using Fingerprint = std::vector<std::pair<int, int>>;
/// Equal for two outlines exactly when one is the other turned, mirrored or moved.
Fingerprint fingerprint(const CellSet& comb);

/// Moved up and to the left as far as it goes.
Comb inCorner(const Comb& comb);
/// The same comb in the middle of the grid.
Comb centred(const Comb& comb);
/// The same comb with no more than one empty row above it, and no empty column before it.
Comb trimmed(const Comb& comb);

} // namespace petka::hive
