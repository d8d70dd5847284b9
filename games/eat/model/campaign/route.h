#pragma once

#include "games/eat/model/campaign/terrain.h"

namespace petka::eat {

/// The shortest paths from everywhere to one goal, for a swimmer of one size.
class Route {
public:
    /// The terrain must outlive the route.
    Route(const Terrain& terrain, Vec goal, Fixed radius);

    bool leadsFrom(Vec start) const { return stepsFrom(nodeNear(start)) < kNoWay; }
    /// Returns the path's length to the nearest half cell, or a huge number if there is no path.
    int unitsFrom(Vec start) const { return stepsFrom(nodeNear(start)) * Terrain::kNodeUnits; }
    /// Returns a point on the path that a straight swim reaches, or the goal if there is no path.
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
    /// Returns the nearest of the four nodes around `point`, preferring nodes that have a path to the goal.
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
