#include "games/hive/model/making/judging.h"

#include <algorithm>

namespace petka::hive {

int survivors(const Solutions& known, const Comb& comb) {
    return static_cast<int>(
        std::ranges::count_if(known.layouts, [&](const Layout& layout) { return layout.fills(comb); }));
}

bool changesSolutions(const Level& level, const Layout& solution, const CellSet& cells, CellKind kind) {
    const Level twin{level.comb.with(cells, kind), level.bees};
    return !solution.fills(twin.comb) || solve(twin, {.solutions = 1}).count() != 1;
}

bool matters(CellKind kind, const Level& level, const Layout& solution) {
    const CellSet& cells = level.comb.all(kind);
    const CellKind nearest = kind == CellKind::Larva ? CellKind::Hole : CellKind::Capped;
    return !cells.empty() && changesSolutions(level, solution, cells, CellKind::Plain) &&
           (kind == nearest || changesSolutions(level, solution, cells, nearest));
}

} // namespace petka::hive
