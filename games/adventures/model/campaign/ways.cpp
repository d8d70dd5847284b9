#include "games/adventures/model/campaign/ways.h"

namespace petka::adventures {
namespace {

/// Returns a locked door that `ways` lead up to, but not through.
std::optional<Cell> doorInTheWay(const Plan& plan, const Paths& ways) {
    for (const Cell cell : plan.terrain.cells())
        if (plan.terrain.at(cell) == Tile::LockedDoor && !ways.reach(cell) &&
            std::ranges::any_of(kSides, [&](Cell side) { return ways.reach(cell + side); }))
            return cell;
    return {};
}

/// Returns the exit, the stations, the colleague, and a cell of each room that has to be cleared.
std::vector<Cell> cellsToReach(const Plan& plan, const Paths& ways) {
    std::vector<Cell> cells = plan.stations;
    for (const std::optional<Cell>& cell : {plan.colleague, plan.exit})
        if (cell)
            cells.insert(cells.begin(), *cell);
    for (const Room& room : plan.rooms)
        if (plan.task != Task::Leave && room.hostile() &&
            std::ranges::none_of(room.cells, [&](Cell cell) { return ways.reach(cell); }))
            cells.push_back(room.posts.empty() ? room.cells.front() : room.posts.front().cell);
    return cells;
}

} // namespace

void unlock(Terrain& terrain, Cell door) {
    if (terrain.at(door) != Tile::LockedDoor)
        return;
    terrain.set(door, Tile::Door);
    for (const Cell side : kSides)
        unlock(terrain, door + side);
}

Paths waysOfAnExplorer(const Plan& plan) {
    Terrain terrain = plan.terrain;
    for (const Cell cell : terrain.cells())
        if (terrain.at(cell) == Tile::Printer)
            terrain.set(cell, Tile::Floor);
    Paths ways;
    for (int spent = 0;; ++spent) {
        ways.compute(terrain, {plan.start}, {.obstacles = true, .cracks = true});
        const auto cards = std::ranges::count_if(plan.items, [&](const Item& item) {
            return item.type == Item::Type::Card && ways.reach(item.cell);
        });
        if (cards == spent || !doorInTheWay(plan, ways))
            return ways;
        for (const Cell cell : terrain.cells())
            if (std::ranges::any_of(kSides, [&](Cell side) { return ways.reach(cell + side); }))
                unlock(terrain, cell);
    }
}

void checkWays(const Stage& stage) {
    const Plan plan = readPlan(stage);
    const LinesAroundMap lines(stage);
    for (const ExtraGoal& goal : stage.extraGoals)
        if (goal.measure == "secrets" && !goal.isMetBy(0) &&
            std::ranges::count(plan.items, Item::Type::Secret, &Item::type) < goal.amount)
            throw StageError({goal.line, 0, '$'},
                             FAULT("Stages", "the extra goal needs a secret '$'. Put one on the map"));
    if (stage.conditions.endsByClock())
        return;
    const Paths ways = waysOfAnExplorer(plan);
    for (const Cell cell : cellsToReach(plan, ways)) {
        if (ways.reach(cell))
            continue;
        if (const std::optional<Cell> door = doorInTheWay(plan, ways))
            throw StageError(lines.positionOf(door->column, door->row, 'K'),
                             FAULT("Stages", "this door is locked. Put a card 'K' on the way to it"));
        if (cell == plan.exit)
            throw exitOutOfReach(lines.positionOf(cell.column, cell.row, '+'));
        throw StageError(lines.positionOf(cell.column, cell.row, '+'),
                         FAULT("Stages", "this place cannot be reached from the start. Open a way to it"));
    }
}

} // namespace petka::adventures
