#include "games/eat/model/campaign/route.h"

#include <queue>

namespace petka::eat {
namespace {

constexpr std::array<std::array<int, 2>, 4> kNodeSides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
constexpr int kNodesAhead = 8;

} // namespace

Route::Route(const Terrain& terrain, Vec goal, Fixed radius)
    : terrain_(&terrain), goal_(goal), radius_(radius), columns_(2 * terrain.columns() + 1),
      rows_(2 * terrain.rows() + 1), steps_(static_cast<std::size_t>(columns_) * rows_, kNoWay) {
    std::queue<Node> reached;
    const auto reach = [&](Node node, int steps) {
        if (node.column < 0 || node.row < 0 || node.column >= columns_ || node.row >= rows_ ||
            stepsFrom(node) < kNoWay || terrain.roomAt(node.column, node.row) < radius)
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
        const Node from = reached.front();
        for (const auto& [right, down] : kNodeSides)
            reach({from.column + right, from.row + down}, stepsFrom(from) + 1);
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
        [&](Node node) { return std::pair(stepsFrom(node) == kNoWay, distance(placeOf(node), point)); });
}

Vec Route::nextFrom(Vec start) const {
    Node node = nodeNear(start);
    if (stepsFrom(node) == kNoWay)
        return goal_;
    Vec next = placeOf(node);
    for (int ahead = 0; ahead < kNodesAhead; ++ahead) {
        if (stepsFrom(node) == 0)
            return goal_;
        // Of the ways that are equally short, the one that heads most nearly for the goal.
        std::array<Node, kNodeSides.size()> beside{};
        std::ranges::transform(kNodeSides, beside.begin(), [node](const auto& side) {
            return Node{node.column + side[0], node.row + side[1]};
        });
        node = std::ranges::min(beside, {}, [this](Node other) {
            return std::pair(stepsFrom(other), distance(placeOf(other), goal_));
        });
        if (ahead > 0 && !terrain_->fitsAlong(start, placeOf(node), radius_ - 2))
            break;
        next = placeOf(node);
    }
    return next;
}

} // namespace petka::eat
