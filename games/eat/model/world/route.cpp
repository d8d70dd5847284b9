#include "games/eat/model/world/route.h"

#include <queue>

namespace petka::eat {

Route::Route(const Terrain& terrain, Vec goal, Fixed radius)
    : terrain_(&terrain), goal_(goal), radius_(radius), columns_(2 * terrain.columns() + 1),
      rows_(2 * terrain.rows() + 1), steps_(static_cast<std::size_t>(columns_) * rows_, kNoWay) {
    std::queue<Node> reached;
    const auto reach = [&](Node node, int steps) {
        if (node.column < 0 || node.row < 0 || node.column >= columns_ || node.row >= rows_ ||
            stepsFrom(node) < kNoWay || terrain.clearanceAt(node.column, node.row) < radius)
            return;
        steps_[node.row * columns_ + node.column] = steps;
        reached.push(node);
    };
    // The goal may lie closer to a rock than the swimmer's middle can get.
    for (int ring = 0; ring <= 3 && reached.empty(); ++ring)
        for (int row = -ring; row <= ring + 1; ++row)
            for (int column = -ring; column <= ring + 1; ++column)
                reach({goal.x.whole() / Terrain::kNodeUnits + column,
                       goal.y.whole() / Terrain::kNodeUnits + row},
                      0);
    for (; !reached.empty(); reached.pop()) {
        for (const Node next : reached.front().neighbours())
            reach(next, stepsFrom(reached.front()) + 1);
    }
}

int Route::stepsFrom(Node node) const {
    const bool inside = node.column >= 0 && node.row >= 0 && node.column < columns_ && node.row < rows_;
    return inside ? steps_[node.row * columns_ + node.column] : kNoWay;
}

Route::Node Route::nodeNear(Vec point) const {
    const int column = point.x.whole() / Terrain::kNodeUnits;
    const int row = point.y.whole() / Terrain::kNodeUnits;
    return std::ranges::min(
        {Node{column, row}, Node{column + 1, row}, Node{column, row + 1}, Node{column + 1, row + 1}}, {},
        [&](Node node) { return std::pair(stepsFrom(node) == kNoWay, distance(positionOf(node), point)); });
}

Vec Route::nextFrom(Vec start) const {
    constexpr int kNodesAhead = 8;
    Node node = nodeNear(start);
    if (stepsFrom(node) == kNoWay)
        return goal_;
    Vec next = positionOf(node);
    for (int ahead = 0; ahead < kNodesAhead; ++ahead) {
        if (stepsFrom(node) == 0)
            return goal_;
        // Step to the neighbour with the shortest path, and on a tie to the one nearest to the goal.
        node = std::ranges::min(node.neighbours(), {}, [this](Node other) {
            return std::pair(stepsFrom(other), distance(positionOf(other), goal_));
        });
        if (ahead > 0 && !terrain_->fitsAlong(start, positionOf(node), radius_ - 2))
            break;
        next = positionOf(node);
    }
    return next;
}

} // namespace petka::eat
