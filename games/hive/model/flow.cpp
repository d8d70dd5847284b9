#include "games/hive/model/flow.h"

#include <algorithm>

namespace petka::hive {
namespace {

/// Whether the chute or flower on the cell `turn` sends honey in this direction.
bool pours(const Comb& comb, Cell turn, int direction) {
    return comb.all(CellKind::Flower).has(turn) || comb.arrowOf(turn) == direction;
}

/// A chute or a flower acts the same whichever side honey enters from, so each acts only once and loops end.
template <typename NoteRun>
Flow trace(const Comb& comb, Bee bee, Cell from, CellSet bees, NoteRun noteRun) {
    bees.add(from);
    const CellSet straight = (comb.plain() | comb.all(CellKind::Capped)) - bees;
    CellSet honey;
    honey.add(from);
    CellSet ends;
    const auto run = [&](Cell start, int direction) {
        Cell last = start;
        Cell next = start.neighbour(direction);
        for (; straight.has(next); next = next.neighbour(direction)) {
            honey.add(next);
            last = next;
        }
        if (comb.cells().has(next)) {
            ends.add(next);
            last = bees.has(next) ? last : next;
        }
        if (last != start)
            noteRun(Run{start, direction, last});
    };
    for (int direction = 0; direction < kDirections; ++direction)
        if (bee.flies(direction))
            run(from, direction);
    const CellSet turns = comb.all(CellKind::Chute) | comb.all(CellKind::Flower);
    for (CellSet waiting = ends & turns; !waiting.empty(); waiting = (ends & turns) - honey) {
        for (const Cell turn : waiting) {
            honey.add(turn);
            for (int direction = 0; direction < kDirections; ++direction)
                if (pours(comb, turn, direction))
                    run(turn, direction);
        }
    }
    ends.remove(from);
    return {honey, ends & bees, ends & comb.all(CellKind::Larva)};
}

} // namespace

Flow flowOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees) {
    return trace(comb, bee, from, bees, [](const Run& /*run*/) {});
}

bool alwaysWets(const Comb& comb, Bee bee, Cell from) {
    return !comb.all(CellKind::Larva).empty() && !flowOf(comb, bee, from, comb.plain()).wetLarvae.empty();
}

bool poursOnLarva(const Comb& comb) {
    for (const Cell turn : comb.all(CellKind::Chute) | comb.all(CellKind::Flower))
        for (int direction = 0; direction < kDirections; ++direction)
            if (pours(comb, turn, direction) && comb.all(CellKind::Larva).has(turn.neighbour(direction)))
                return true;
    return false;
}

CellSet Run::cells() const {
    CellSet crossed;
    for (Cell cell = from; cell != to;) {
        cell = cell.neighbour(direction);
        crossed.add(cell);
    }
    return crossed;
}

std::vector<Run> runsOf(const Comb& comb, Bee bee, Cell from, const CellSet& bees) {
    std::vector<Run> runs;
    trace(comb, bee, from, bees, [&runs](const Run& run) { runs.push_back(run); });
    return runs;
}

std::vector<Run> routeTo(const std::vector<Run>& runs, Cell cell) {
    std::vector<Run> route;
    for (Cell end = cell;; end = route.back().from) {
        const auto first = std::ranges::find_if(runs, [end](const Run& run) { return run.cells().has(end); });
        if (first == runs.end())
            return route;
        route.push_back({first->from, first->direction, end});
    }
}

} // namespace petka::hive
