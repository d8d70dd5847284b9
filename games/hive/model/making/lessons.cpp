#include "games/hive/model/making/lessons.h"

#include "games/hive/model/solver.h"

#include <algorithm>

namespace petka::hive {
namespace {

bool needsShield(const Comb& comb, const Layout& solution) {
    return std::ranges::any_of(solution.placed(), [&](const Layout::Placed& each) {
        return !flowOf(comb, each.bee, each.cell).wetLarvae.empty();
    });
}

bool inAnyOrder(const Comb& comb, const Layout& solution) {
    return solution.forcedPairs(comb) == 0;
}

bool inOneOrder(const Comb& comb, const Layout& solution) {
    return !inAnyOrder(comb, solution);
}

/// Whether some plain cell is filled only because a cell of this kind redirects honey.
bool turnsOntoPlainCell(CellKind kind, const Comb& comb, const Layout& solution) {
    return !(comb.plain() - solution.flow(comb.with(comb.all(kind), CellKind::Capped)).honey).empty();
}

/// Whether the comb has exactly one cell of this kind, another cell depends on it, and order does not matter.
template <CellKind Kind>
bool passesOn(const Comb& comb, const Layout& solution) {
    return comb.all(Kind).size() == 1 && inAnyOrder(comb, solution) &&
           (Kind == CellKind::Capped ? !solution.fills(comb.with(comb.all(Kind), CellKind::Hole))
                                     : turnsOntoPlainCell(Kind, comb, solution));
}

/// Whether some cell of the kind Second gets its honey only from a cell of the kind First.
template <CellKind First, CellKind Second>
bool feeds(const Comb& comb, const Layout& solution) {
    CellSet unfed = comb.all(Second);
    for (const Layout::Placed& each : solution.placed())
        for (const Run& run : runsOf(comb, each.bee, each.cell, solution.occupied()))
            if (!comb.all(First).has(run.from))
                unfed.remove(run.to);
    return !unfed.empty() && turnsOntoPlainCell(Second, comb, solution);
}

/// Whether honey that a cell of this kind has redirected is stopped by another bee.
template <CellKind Kind>
bool sendsToBee(const Comb& comb, const Layout& solution) {
    return turnsOntoPlainCell(Kind, comb, solution) &&
           solution.forcedPairs(comb) > solution.forcedPairs(comb.with(comb.all(Kind), CellKind::Hole));
}

bool chuteSparesLarva(const Comb& comb, const Layout& solution) {
    return !solution.flow(comb.with(comb.all(CellKind::Chute), CellKind::Capped)).wetLarvae.empty();
}

bool flowerNeedsShield(const Comb& comb, const Layout& solution) {
    return needsShield(comb, solution) &&
           !needsShield(comb.with(comb.all(CellKind::Flower), CellKind::Hole), solution);
}

} // namespace

bool Lesson::isTaughtBy(const Level& level) const {
    const Layout solution = solve(level).layouts.front();
    const auto isIdle = [&](const Layout::Placed& each) {
        return flowOf(level.comb, each.bee, each.cell, solution.occupied()).honey.size() == 1;
    };
    return isShownBy(level.comb, solution) && std::ranges::none_of(solution.placed(), isIdle);
}

const Lesson& lessonOf(int chapter, int index) {
    using enum CellKind;
    static const std::vector<std::array<Lesson, kLessonsInChapter>> chapters{
        {{{{2, {Capped}}, passesOn<Capped>}, {{2, {Capped}}, inAnyOrder}, {{3, {Capped}}, inOneOrder}}},
        {{{{2, {Chute}}, passesOn<Chute>},
          {{2, {Chute}}, feeds<Chute, Chute>},
          {{2, {Chute}}, sendsToBee<Chute>}}},
        {{{{2, {Larva}}, inAnyOrder}, {{2, {Larva}}, inAnyOrder}, {{2, {Larva}}, needsShield}}},
        {{{{2, {Flower}}, passesOn<Flower>},
          {{2, {Flower}}, feeds<Flower, Flower>},
          {{2, {Flower}}, sendsToBee<Flower>}}},
        {{{{2, {Chute, Flower}}, feeds<Chute, Flower>},
          {{2, {Chute, Larva}}, chuteSparesLarva},
          {{3, {Larva, Flower}}, flowerNeedsShield}}}};
    return chapters.at(chapter).at(index);
}

} // namespace petka::hive
