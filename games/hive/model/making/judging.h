#pragma once

#include "games/hive/model/solver.h"

/// What those who make levels ask about a candidate.
namespace petka::hive {

/// How many of the known solutions still solve this comb. Far cheaper than solving it.
int survivors(const Solutions& known, const Comb& comb);

/// Whether a level with only this solution would have other solutions, were these cells of another kind.
bool changesSolutions(const Level& level, const Layout& solution, const CellSet& cells, CellKind kind);

/// Whether the cells of a special kind do their own work in a level with only this solution. Plain cells
/// could not take their place; nor could holes that of larvae, or capped cells that of chutes and flowers.
bool matters(CellKind kind, const Level& level, const Layout& solution);

} // namespace petka::hive
