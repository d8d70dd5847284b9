#pragma once

#include "games/hive/model/level.h"

namespace petka::hive {

int neighboursIn(const CellSet& comb, Cell cell);
bool connected(const CellSet& comb);
CellSet walledIn(const CellSet& comb);
/// Mirrors the cells about the vertical line at `x` half cells. Cells that land off the grid are dropped.
CellSet mirrored(const CellSet& comb, int x);
void setMirrored(Comb& comb, Cell cell, CellType type, std::optional<int> mirrorX);

Comb inCorner(const Comb& comb);
Comb centred(const Comb& comb);
/// Returns the comb moved so that at most one empty row is above it, and no empty column to its left.
Comb trimmed(const Comb& comb);

} // namespace petka::hive
