#include "games/hive/model/timed/problem.h"

#include "games/hive/model/shape.h"
#include "games/hive/model/solver.h"

#include <algorithm>

namespace petka::hive {

namespace {

constexpr int kPuzzleTries = 4;
constexpr int kNearGradeTenths = 5;
constexpr int kOpenCombTries = 60;
constexpr Cell kMiddle{3, 4};
constexpr int kOpenCombRadius = 3;
constexpr std::array kBeesOfTwoAxes{Bee{3}, Bee{5}, Bee{6}};
constexpr int kDecoys = 2;
constexpr int kFewestRings = 3;
/// Finding one drop at a glance counts as this many steps of the solver.
constexpr int kGlanceSolverSteps = 3;

/// Returns the result of `make` whose `miss` is least, and stops early at one that misses by nothing.
template <typename Make, typename Miss>
auto nearestOf(int tries, Make make, Miss miss) {
    auto best = make();
    for (int least = miss(best); least > 0 && --tries > 0;) {
        auto next = make();
        if (const int missed = miss(next); missed < least) {
            least = missed;
            best = std::move(next);
        }
    }
    return best;
}

Board boardAfter(const Level& level, const std::vector<Drop>& drops) {
    return Board::restored(level, drops).value_or(Board(level));
}

Problem makePuzzle(const Plan& plan, Random& random) {
    const Level level = nearestOf(
        kPuzzleTries, [&] { return generate(plan.recipe, random); },
        [&](const Level& each) { return std::abs(gradeInTenths(each) - plan.grade) - kNearGradeTenths; });
    return {Board(level), solve(level).first, {}, 0, 1 << (gradeInTenths(level) / 10)};
}

/// Places all the bees of a puzzle, with the last on a wrong cell if there is room for that.
Problem withStrayBee(const Problem& puzzle, Random& random) {
    const Drop last = puzzle.answer.back();
    const Board others = boardAfter(puzzle.start.level(), puzzle.answer).lifted(last.bee);
    std::vector<Drop> strays = legalDrops(others);
    std::erase(strays, last);
    return {strays.empty() ? others : others.dropped(random.pick(strays)).value_or(others),
            {last},
            {},
            0,
            kGlanceSolverSteps};
}

/// Places all the bees of a puzzle but the last, and mixes that one with bees that cannot fill the comb.
Problem withLastBeeLeft(const Problem& puzzle, Random& random) {
    Level level = puzzle.start.level();
    std::vector<Bee> bees;
    std::vector<Drop> placed = puzzle.answer;
    const Drop last = placed.back();
    const Bee wanted = level.bees[last.bee];
    placed.pop_back();
    const Board others = boardAfter(level, placed);
    for (int axes = 1; axes <= Bee::kKinds; ++axes) {
        const auto fills = [&](Drop drop) {
            return (others.honey() | flowOf(level.comb, {axes}, drop.cell, others.occupied()).honey) ==
                   level.comb.toFill();
        };
        if (std::ranges::none_of(legalDrops(others), fills))
            bees.push_back({axes});
    }
    random.shuffle(bees);
    bees.resize(std::min<std::size_t>(bees.size(), kDecoys));
    const int right = random.between(0, static_cast<int>(bees.size()));
    bees.insert(bees.begin() + right, wanted);
    for (Drop& drop : placed) {
        bees.push_back(level.bees[drop.bee]);
        drop.bee = static_cast<int>(bees.size()) - 1;
    }
    level.bees = bees;
    return {boardAfter(level, placed), {{right, last.cell}}, {}, 0, kGlanceSolverSteps};
}

/// Makes a large hexagon of cells, with holes and any special cells strewn over it.
Level makeOpenComb(const Recipe& recipe, Random& random) {
    std::vector<Cell> cells;
    for (const Cell cell : kWholeGrid) {
        const int down = std::abs(cell.row - kMiddle.row);
        if (down <= kOpenCombRadius && std::abs(cell.x() - kMiddle.x()) + down <= 2 * kOpenCombRadius + 2)
            cells.push_back(cell);
    }
    Level level;
    for (const Cell cell : cells)
        level.comb.set(cell, {CellKind::Plain});
    for (int hole = random.between(5, 8); hole > 0; --hole)
        level.comb.set(random.pick(cells), {});
    for (const CellKind kind : recipe.specials) {
        for (int count = kind == CellKind::Flower ? 3 : 6; count > 0; --count) {
            const Cell cell = random.pick(cells);
            const int arrow = kind == CellKind::Chute ? random.below(kDirections) : 0;
            if (kind != CellKind::Chute || level.comb.cells().has(cell.neighbour(arrow)))
                level.comb.set(cell, {kind, arrow});
        }
    }
    for (int bee = 0; bee < recipe.bees; ++bee)
        level.bees.push_back(random.pick(kBeesOfTwoAxes));
    return level;
}

/// Returns the board on which the one or two bees of an open comb fill the most cells.
Board fullestBoard(const Board& empty) {
    Board best = empty;
    for (const Drop first : legalDrops(empty)) {
        const Board one = empty.dropped(first).value_or(empty);
        if (one.honey().size() > best.honey().size())
            best = one;
        for (const Drop second : legalDrops(one))
            if ((one.honey() | one.preview(second).honey).size() > best.honey().size())
                best = one.dropped(second).value_or(one);
    }
    return best;
}

Problem makeCover(const Plan& plan, Random& random) {
    const Board best = nearestOf(
        kOpenCombTries, [&] { return fullestBoard(Board(makeOpenComb(plan.recipe, random))); },
        [&](const Board& each) {
            return std::abs(each.honey().size() - plan.grade) +
                   (connected(each.level().comb.cells()) ? 0 : kCells);
        });
    return {
        Board(best.level()), best.drops(), {}, best.honey().size(), kGlanceSolverSteps * plan.recipe.bees};
}

/// Rings the far end of each run of one drop's honey, so that the runs' crossing has to be found.
Problem makeRings(const Plan& plan, Random& random) {
    const auto make = [&] {
        Problem problem{Board(makeOpenComb(plan.recipe, random)), {}, {}, 0, kGlanceSolverSteps};
        const Drop drop = random.pick(legalDrops(problem.start));
        const CellSet honey = problem.start.preview(drop).honey;
        problem.answer = {drop};
        problem.mostCells = honey.size();
        for (const Run& run : problem.start.runs(drop))
            if (run.to != run.from && honey.has(run.to))
                problem.rings.add(run.to);
        return problem;
    };
    return nearestOf(kOpenCombTries, make, [&](const Problem& each) {
        return std::abs(each.mostCells - plan.grade) + (each.rings.size() < kFewestRings ? kCells : 0);
    });
}

} // namespace

std::vector<Drop> legalDrops(const Board& board) {
    std::vector<Drop> drops;
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        for (const Cell cell : board.inTray(bee) ? board.level().comb.plain() - board.honey() : CellSet())
            if (board.preview({bee, cell}).wetLarvae.empty())
                drops.push_back({bee, cell});
    return drops;
}

Problem makeProblem(const Plan& plan, Random& random) {
    switch (plan.task) {
    case Task::Mend: return withStrayBee(makePuzzle(plan, random), random);
    case Task::Finish: return withLastBeeLeft(makePuzzle(plan, random), random);
    case Task::Cover: return makeCover(plan, random);
    case Task::Rings: return makeRings(plan, random);
    case Task::Level: return {Board(plan.level), {}};
    case Task::Solve: break;
    }
    return makePuzzle(plan, random);
}

} // namespace petka::hive
