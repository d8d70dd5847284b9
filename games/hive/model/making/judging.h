#pragma once

#include "games/hive/model/solver.h"

namespace petka::hive {

/// Counts the known solutions that still fill this comb. Far cheaper than solving the comb again.
int survivors(const Solutions& known, const Comb& comb);

/// Whether turning `cells` into `kind` changes the solutions of a level whose only solution is `solution`.
bool changesSolutions(const Level& level, const Layout& solution, const CellSet& cells, CellKind kind);

/// Whether a level with one solution needs its cells of this kind: the solutions change if they become plain
/// cells, and also if larvae become holes, or chutes and flowers become capped cells.
bool matters(CellKind kind, const Level& level, const Layout& solution);

} // namespace petka::hive
