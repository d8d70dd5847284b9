#pragma once

#include "games/hive/model/solver.h"

namespace petka::hive {

/// Counts the solutions in `known` that also solve `comb`, an edited copy of the comb they were found for.
int survivors(const Solutions& known, const Comb& comb);

/// Whether turning `cells` into `kind` changes the solutions of a level whose only solution is `solution`.
bool changesSolutions(const Level& level, const Layout& solution, const CellSet& cells, CellKind kind);

/// Whether the level has cells of `kind` that affect its solutions in a way that simpler cells would not.
/// `solution` must be the level's only solution.
bool matters(CellKind kind, const Level& level, const Layout& solution);

} // namespace petka::hive
