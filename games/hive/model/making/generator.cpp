#include "games/hive/model/making/generator.h"

#include "games/hive/model/making/judging.h"
#include "games/hive/model/shape.h"

#include <algorithm>
#include <span>

// A random comb has many solutions or none, so a level is made in two phases. First, bees are moved about to
// fill as large and compact a symmetric comb as they can. Then cells are added and removed in mirrored pairs,
// for as long as that leaves fewer solutions but not none. The symmetry looks good, and hides the rays that
// the comb was made from. Special cells are placed before the first phase, and the second may add more. The
// level that a seed gives must not change.
namespace petka::hive {
namespace {

constexpr int kMostRows = 9;
constexpr int kWidestHalf = 9; ///< In half cells from the axis of symmetry.
constexpr int kSolverTrials = 3000;
/// Counting more solutions than this tells little and costs much.
constexpr int kManySolutions = 25;
// Bees of one axis are drawn rarely: they can usually slide along their line, which gives many solutions.
constexpr std::array kAxesToDraw{1, 2, 4, 3, 5, 6, 3, 5, 6, 3, 5, 6, 7, 7};

constexpr std::size_t kOneAxisDraws = 3;

struct Effort {
    int movesPerBee;
    int changes;
    int choicePerChange; ///< The changes tried in each round. Only the most promising is solved.
};

/// A comb with special cells has more solutions to remove, so each change is chosen more carefully.
Effort effortFor(const Recipe& recipe) {
    return recipe.specials.empty() ? Effort{160, 150, 1} : Effort{60, 35, 20};
}

/// The symmetric area in which a comb may grow.
struct Ground {
    Comb comb;
    int axisX = 0;
};

std::vector<Cell> listOf(const CellSet& cells) {
    std::vector<Cell> list;
    for (const Cell cell : cells)
        list.push_back(cell);
    return list;
}

CellType anyOf(CellKind kind, Random& random) {
    return {kind, kind == CellKind::Chute ? random.below(kDirections) : 0};
}

void addSpecials(Ground& ground, const Recipe& recipe, Random& random) {
    const std::vector<Cell> allowed = listOf(ground.comb.cells());
    for (const CellKind kind : recipe.specials) {
        const int mostPairs = 2 + (recipe.bees - 2) / (1 + static_cast<int>(recipe.specials.size()));
        for (int pairs = kind == CellKind::Flower ? 1 : random.between(1, mostPairs); pairs > 0; --pairs) {
            const Cell cell = random.pick(allowed);
            setMirrored(ground.comb, cell, anyOf(kind, random), ground.axisX);
        }
    }
}

Ground chooseGround(const Recipe& recipe, Random& random) {
    const int bees = recipe.bees;
    const int rows = random.between(bees + 1, std::min(kMostRows, bees + 3));
    const int halfWidth = random.between(bees + 1, std::min(kWidestHalf, bees + 3));
    const int waist = random.between(0, rows - 1);
    const int axisX = random.between(10, 11);
    CellSet cells;
    for (int index = 0; index < rows * kSide; ++index) {
        const Cell cell = Cell::at(index);
        if (std::abs(cell.x() - axisX) <= halfWidth - std::abs(cell.row - waist) * 2 / 3)
            cells.add(cell);
    }
    for (int hole = random.between(0, bees / 2); hole > 0; --hole)
        cells.remove(Cell::at(random.below(rows * kSide)));
    Ground ground{Comb(cells & mirrored(cells, axisX)), axisX};
    addSpecials(ground, recipe, random);
    return ground;
}

// Recipes with flowers get no bee of one axis, since such a bee would have even more valid cells.
std::vector<Bee> chooseBees(const Recipe& recipe, Random& random) {
    const bool flowers = std::ranges::count(recipe.specials, CellKind::Flower) > 0;
    std::vector<Bee> bees(recipe.bees);
    for (Bee& bee : bees)
        bee.axes = random.pick(std::span(kAxesToDraw).subspan(flowers ? kOneAxisDraws : 0));
    return bees;
}

/// The largest symmetric part of `ground` that bees on these cells fill. Empty if they cannot stand there.
Comb combFilledBy(const std::vector<Bee>& bees, const std::vector<Cell>& cells, const Ground& ground) {
    Layout layout;
    for (std::size_t i = 0; i < bees.size(); ++i)
        layout.push({bees[i], cells[i]});
    if (layout.occupied().size() < std::ssize(bees))
        return {};
    // Removing a cell shortens the rays through it, so repeat until no more cells are removed.
    for (Comb comb = ground.comb;;) {
        const Flow flow = layout.flow(comb);
        const CellSet kept = flow.honey | (comb.all(CellKind::Larva) - flow.wetLarvae);
        const CellSet symmetric = kept & mirrored(kept, ground.axisX);
        if (symmetric == comb.cells())
            return (layout.occupied() - symmetric).empty() && !layout.order({comb, bees}).empty() ? comb
                                                                                                  : Comb();
        comb = ground.comb.only(symmetric);
    }
}

int compactness(const CellSet& comb) {
    constexpr std::array kByNeighbours{-8, 0, 4, 5, 6, 6, 6};
    int total = 0;
    for (const Cell cell : comb)
        total += kByNeighbours[neighboursIn(comb, cell)];
    return total;
}

/// The chutes that point at no cell to fill, and so look like a mistake.
CellSet idleChutes(const Comb& comb) {
    CellSet idle;
    for (const Cell chute : comb.all(CellKind::Chute))
        if (!comb.toFill().has(chute.neighbour(comb.arrowOf(chute))))
            idle.add(chute);
    return idle;
}

Comb growComb(const std::vector<Bee>& bees, const Ground& ground, int movesPerBee, Random& random) {
    constexpr int kWorthOfSpecial = 6;
    const std::vector<Cell> allowed = listOf(ground.comb.plain());
    if (allowed.size() < bees.size())
        return {};
    std::vector<Cell> cells(bees.size());
    for (Cell& cell : cells)
        cell = random.pick(allowed);
    Comb comb;
    int best = 0;
    for (int move = 0; move < movesPerBee * static_cast<int>(bees.size()); ++move) {
        std::vector<Cell> moved = cells;
        const Cell target = random.pick(allowed);
        moved[move % bees.size()] = target;
        const Comb candidate = combFilledBy(bees, moved, ground);
        if (const int score = compactness(candidate.cells()) + kWorthOfSpecial * candidate.specials().size();
            score >= best) {
            best = score;
            cells = moved;
            comb = candidate;
        }
    }
    return comb;
}

bool pleasing(const Level& level, const Recipe& recipe) {
    const Comb& comb = level.comb;
    const int cells = comb.cells().size();
    // Later changes seldom add a chute or a flower that works, so only capped cells may still be missing.
    const auto missing = [&comb](CellKind kind) {
        return kind != CellKind::Capped && comb.all(kind).empty();
    };
    return cells >= 5 * recipe.bees && 10 * compactness(comb.cells()) >= (38 + recipe.bees) * cells &&
           3 * comb.specials().size() <= cells && idleChutes(comb).empty() &&
           std::ranges::none_of(recipe.specials, missing) && connected(comb.cells());
}

Comb changed(Comb comb, const Ground& ground, const Recipe& recipe, Random& random) {
    while (true) {
        const Cell cell = Cell::at(random.below(kMostRows * kSide));
        if (neighboursIn(comb.cells(), cell) == 0 || std::abs(cell.x() - ground.axisX) > kWidestHalf)
            continue;
        CellType type{comb.cells().has(cell) ? CellKind::Hole : CellKind::Plain};
        if (!recipe.specials.empty() && random.chance(35))
            type = anyOf(random.pick(recipe.specials), random);
        // More flowers than one pair would leave the bees too little to do.
        if (type.kind == CellKind::Flower)
            continue;
        setMirrored(comb, cell, type, ground.axisX);
        return comb;
    }
}

/// Returns a slightly changed, pleasing level that keeps as few of the known solutions as possible, but some.
std::optional<Level> mostSelectiveChange(const Level& level, const Solutions& known, const Ground& ground,
                                         const Recipe& recipe, Random& random) {
    std::optional<Level> best;
    int fewest = known.count();
    for (int choice = 0; choice < effortFor(recipe).choicePerChange; ++choice) {
        Level candidate{changed(level.comb, ground, recipe, random), level.bees};
        if (random.chance(50))
            candidate.comb = changed(candidate.comb, ground, recipe, random);
        const int left = pleasing(candidate, recipe) ? survivors(known, candidate.comb) : 0;
        if (left > 0 && left < fewest) {
            fewest = left;
            best = std::move(candidate);
        }
    }
    return best;
}

/// Changes the comb step by step. Returns true if the level ends with exactly one solution.
bool reduceToOneSolution(Level& level, const Ground& ground, const Recipe& recipe, Random& random,
                         const std::stop_token& stop) {
    const SearchLimits limits{.solutions = kManySolutions, .trials = kSolverTrials, .stop = stop};
    Solutions known = solve(level, limits);
    for (int change = 0; change < effortFor(recipe).changes; ++change) {
        if (known.unique())
            return true;
        const std::optional<Level> candidate = mostSelectiveChange(level, known, ground, recipe, random);
        if (!candidate)
            continue;
        Solutions found = solve(*candidate, limits);
        if (found.count() > 0 && (!known.complete || (found.complete && found.count() <= known.count()))) {
            level = *candidate;
            known = std::move(found);
        }
    }
    return false;
}

bool specialsMatter(const Level& level, const Recipe& recipe, const Layout& solution) {
    return std::ranges::all_of(recipe.specials,
                               [&](CellKind kind) { return matters(kind, level, solution); }) &&
           (recipe.specials.size() < 2 ||
            changesSolutions(level, solution, level.comb.specials(), CellKind::Plain));
}

} // namespace

Recipe withSpecials(int bees, int kinds, Random& random) {
    std::array drawn = kSpecialKinds;
    random.shuffle(drawn);
    return {bees, {drawn.begin(), drawn.begin() + kinds}};
}

Recipe withSomeSpecials(int bees, Random& random) {
    return withSpecials(bees, random.between(1, 2), random);
}

Level generate(const Recipe& recipe, Random& random, const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        Level level{.comb = {}, .bees = chooseBees(recipe, random)};
        const Ground ground = chooseGround(recipe, random);
        level.comb = growComb(level.bees, ground, effortFor(recipe).movesPerBee, random);
        if (!pleasing(level, recipe) || !reduceToOneSolution(level, ground, recipe, random, stop))
            continue;
        level.comb = inCorner(level.comb);
        const Solutions found = solve(level);
        if (std::ssize(found.first) != recipe.bees || !specialsMatter(level, recipe, found.layouts.front()))
            continue;
        std::swap(level.bees.front(), level.bees[found.first.front().bee]);
        random.shuffle(std::span(level.bees).subspan(1));
        return level;
    }
    return {};
}

} // namespace petka::hive
