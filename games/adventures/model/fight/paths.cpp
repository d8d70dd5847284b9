#include "games/adventures/model/fight/paths.h"

namespace petka::adventures {
namespace {

constexpr int kDiagonalCost = 14;
constexpr int kObstacleToll = 25;
constexpr int kTilesAhead = 5;
constexpr std::array<Cell, 8> kNeighbours{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// A diagonal step must not cut a corner.
bool isOpenSquare(const Terrain& terrain, Cell corner, Cell step) {
    return !stopsWalkers(terrain.at(corner)) && !stopsWalkers(terrain.at(corner + step)) &&
           !stopsWalkers(terrain.at(corner + Cell{step.column, 0})) &&
           !stopsWalkers(terrain.at(corner + Cell{0, step.row}));
}

} // namespace

int Paths::toll(Tile tile) const {
    switch (tile) {
    case Tile::Floor:
    case Tile::Door: return 0;
    case Tile::Low:
    case Tile::Boxes: return passage_.obstacles ? kObstacleToll : kNoWay;
    case Tile::LockedDoor: return passage_.lockedDoors ? 0 : kNoWay;
    case Tile::Crack: return passage_.cracks ? kObstacleToll : kNoWay;
    default: return kNoWay;
    }
}

void Paths::compute(const Terrain& terrain, const std::vector<Cell>& goals, Passage passage) {
    if (terrain.changes() == changes_ && goals == goals_ && passage == passage_)
        return;
    goals_ = goals;
    passage_ = passage;
    changes_ = terrain.changes();
    columns_ = terrain.columns();
    std::vector<Node> nodes(static_cast<std::size_t>(columns_) * terrain.rows());
    std::vector<Cell> queue;
    for (const Cell goal : goals) {
        if (terrain.contains(goal)) {
            nodes[terrain.indexOf(goal)] = {0, goal};
            queue.push_back(goal);
        }
    }
    // A tile joins the queue again whenever a shorter way to it turns up.
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Cell cell = queue[head];
        for (const Cell step : kNeighbours) {
            const bool diagonal = step.column != 0 && step.row != 0;
            const int cost = nodes[terrain.indexOf(cell)].cost + (diagonal ? kDiagonalCost : kStraightCost) +
                             toll(terrain.at(cell + step));
            if (cost >= kNoWay || cost >= nodes[terrain.indexOf(cell + step)].cost ||
                (diagonal && !isOpenSquare(terrain, cell, step)))
                continue;
            nodes[terrain.indexOf(cell + step)] = {cost, cell};
            queue.push_back(cell + step);
        }
    }
    nodes_ = std::make_shared<const std::vector<Node>>(std::move(nodes));
}

Paths::Node Paths::nodeAt(Cell from) const {
    const int index = from.row * columns_ + from.column;
    const bool onMap =
        from.column >= 0 && from.column < columns_ && index >= 0 && index < std::ssize(*nodes_);
    return onMap ? (*nodes_)[index] : Node{};
}

Vec Paths::waypoint(const Terrain& terrain, Vec from) const {
    Cell reached = next(Cell::at(from));
    for (int ahead = 0; ahead < kTilesAhead && terrain.canWalk(from, next(reached).centre()); ++ahead)
        reached = next(reached);
    return reached.centre();
}

} // namespace petka::adventures
