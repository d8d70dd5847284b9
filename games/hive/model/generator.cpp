#include "games/hive/model/generator.h"

#include "games/hive/model/layout.h"
#include "games/hive/model/shape.h"
#include "games/hive/model/solver.h"

#include <algorithm>
#include <span>

// A random comb has many solutions or none, so a level is made in two stages. First, bees are moved about to
// fill as large and compact a symmetric comb as they can. Then cells are added and cut in mirrored pairs, for
// as long as that leaves fewer solutions but not none. The symmetry pleases the eye, and it hides the rays
// that the comb was made from.
namespace petka::hive {
namespace {

constexpr int kMostRows = 9;
constexpr int kWidestHalf = 9; ///< half cells from the axis
constexpr int kMovesPerBee = 160;
constexpr int kChanges = 150;
constexpr int kSolverTrials = 3000;
/// Counting further than this tells little and costs much.
constexpr int kManySolutions = 25;
// A bee of one axis can usually stand anywhere along its line, so few levels with one have a single solution.
constexpr std::array kAxesToDraw{1, 2, 4, 3, 5, 6, 3, 5, 6, 3, 5, 6, 7, 7};

/// The symmetric area in which a comb may grow.
struct Ground {
    CellSet cells;
    int axisX = 0;
};

Ground chooseGround(int bees, Random& random) {
    const int rows = random.between(bees + 1, std::min(kMostRows, bees + 3));
    const int halfWidth = random.between(bees + 1, std::min(kWidestHalf, bees + 3));
    const int waist = random.between(0, rows - 1);
    Ground ground{.cells = {}, .axisX = random.between(10, 11)};
    for (int index = 0; index < rows * kSide; ++index) {
        const Cell cell = Cell::at(index);
        if (std::abs(cell.x() - ground.axisX) <= halfWidth - std::abs(cell.row - waist) * 2 / 3)
            ground.cells.add(cell);
    }
    for (int hole = random.between(0, bees / 2); hole > 0; --hole)
        ground.cells.remove(Cell::at(random.below(rows * kSide)));
    ground.cells = ground.cells & mirrored(ground.cells, ground.axisX);
    return ground;
}

std::vector<Bee> chooseBees(int count, Random& random) {
    std::vector<Bee> bees(count);
    for (Bee& bee : bees)
        bee.axes = random.pick(kAxesToDraw);
    return bees;
}

/// The largest symmetric part of the ground that bees on these cells fill; empty if they cannot stand there.
CellSet combFilledBy(const std::vector<Bee>& bees, const std::vector<Cell>& cells, const Ground& ground) {
    Layout layout;
    for (std::size_t i = 0; i < bees.size(); ++i)
        layout.push({bees[i], cells[i]});
    if (layout.occupied().size() < std::ssize(bees))
        return {};
    // Cutting a cell out shortens the rays through it, so this repeats until nothing more goes.
    for (CellSet comb = ground.cells;;) {
        const CellSet honey = layout.honey(comb);
        const CellSet symmetric = honey & mirrored(honey, ground.axisX);
        if (symmetric == comb)
            return (layout.occupied() - comb).empty() && !layout.order({comb, bees}).empty() ? comb
                                                                                             : CellSet();
        comb = symmetric;
    }
}

int beauty(const CellSet& comb) {
    constexpr std::array kByNeighbours{-8, 0, 4, 5, 6, 6, 6};
    int total = 0;
    for (const Cell cell : comb)
        total += kByNeighbours[neighboursIn(comb, cell)];
    return total;
}

CellSet growComb(const std::vector<Bee>& bees, const Ground& ground, Random& random) {
    std::vector<Cell> places;
    for (const Cell cell : ground.cells)
        places.push_back(cell);
    std::vector<Cell> cells(bees.size());
    for (Cell& cell : cells)
        cell = random.pick(places);
    CellSet comb;
    int best = 0;
    for (int move = 0; move < kMovesPerBee * static_cast<int>(bees.size()); ++move) {
        std::vector<Cell> moved = cells;
        const Cell place = random.pick(places);
        moved[move % bees.size()] = place;
        const CellSet candidate = combFilledBy(bees, moved, ground);
        if (const int score = beauty(candidate); score >= best) {
            best = score;
            cells = moved;
            comb = candidate;
        }
    }
    return comb;
}

bool pleasing(const Level& level) {
    const int cells = level.comb.size();
    const auto bees = static_cast<int>(level.bees.size());
    return cells >= 5 * bees && 10 * beauty(level.comb) >= (38 + bees) * cells && connected(level.comb);
}

/// The comb with one mirrored pair of cells added or cut.
CellSet changed(const CellSet& comb, const Ground& ground, Random& random) {
    while (true) {
        const Cell cell = Cell::at(random.below(kMostRows * kSide));
        if (neighboursIn(comb, cell) == 0 || std::abs(cell.x() - ground.axisX) > kWidestHalf)
            continue;
        CellSet pair;
        pair.add(cell);
        pair = pair | mirrored(pair, ground.axisX);
        return comb.has(cell) ? comb - pair : comb | pair;
    }
}

/// How many of the known solutions still fill this comb. Far cheaper than solving it.
int survivors(const Solutions& known, const CellSet& comb) {
    return static_cast<int>(std::ranges::count_if(
        known.layouts, [&](const Layout& layout) { return layout.honey(comb) == comb; }));
}

/// True if the level is left with one solution.
bool killRivals(Level& level, const Ground& ground, Random& random, const std::stop_token& stop) {
    const SearchLimits limits{.solutions = kManySolutions, .trials = kSolverTrials, .stop = stop};
    Solutions known = solve(level, limits);
    for (int change = 0; change < kChanges; ++change) {
        if (known.complete && known.count() == 1)
            return true;
        Level candidate{changed(level.comb, ground, random), level.bees};
        if (random.chance(50))
            candidate.comb = changed(candidate.comb, ground, random);
        if (!pleasing(candidate))
            continue;
        if (const int left = survivors(known, candidate.comb); left == 0 || left == known.count())
            continue;
        Solutions found = solve(candidate, limits);
        if (found.count() > 0 && (!known.complete || (found.complete && found.count() <= known.count()))) {
            level = candidate;
            known = std::move(found);
        }
    }
    return false;
}

} // namespace

Level generate(int bees, Random& random, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Level level{.comb = {}, .bees = chooseBees(bees, random)};
        const Ground ground = chooseGround(bees, random);
        level.comb = growComb(level.bees, ground, random);
        if (!pleasing(level) || !killRivals(level, ground, random, stop))
            continue;
        level.comb = inCorner(level.comb);
        const Solutions found = solve(level);
        if (std::ssize(found.first) != bees)
            continue;
        std::swap(level.bees.front(), level.bees[found.first.front().bee]);
        random.shuffle(std::span(level.bees).subspan(1));
        return level;
    }
    return {};
}

} // namespace petka::hive
