#pragma once

#include "games/eat/model/world/terrain.h"

namespace petka::eat {

/// The shortest paths from everywhere to one goal, for a swimmer of one size.
class Route {
public:
    /// The terrain must outlive the route.
    Route(const Terrain& terrain, Vec goal, Fixed radius);

    bool leadsFrom(Vec start) const { return stepsFrom(nodeNear(start)) < kNoWay; }
    /// Returns the length in world units of the path from `start` to the goal, or a huge number if none.
    int unitsFrom(Vec start) const { return stepsFrom(nodeNear(start)) * Terrain::kNodeUnits; }
    /// Returns the next point to swim straight to on the path from `start`, or the goal if there is no path.
    Vec nextFrom(Vec start) const;

private:
    static constexpr int kNoWay = 1'000'000;

    struct Node {
        int column;
        int row;

        std::array<Node, 4> neighbours() const {
            return {{{column + 1, row}, {column, row + 1}, {column - 1, row}, {column, row - 1}}};
        }
    };

    int stepsFrom(Node node) const;
    /// Returns the nearest of the four grid points around `point`, preferring those with a path to the goal.
    Node nodeNear(Vec point) const;
    static Vec positionOf(Node node) { return Vec{node.column, node.row} * Terrain::kNodeUnits; }

    const Terrain* terrain_;
    Vec goal_;
    Fixed radius_;
    int columns_;
    int rows_;
    std::vector<int> steps_;
};

} // namespace petka::eat
