#pragma once

#include "games/eat/model/campaign/terrain.h"

namespace petka::eat {

/// The shortest ways to one place, for a swimmer of one size.
class Route {
public:
    /// The terrain outlives the route.
    Route(const Terrain& terrain, Vec goal, Fixed radius);

    bool leadsFrom(Vec start) const { return stepsFrom(nodeNear(start)) < kNoWay; }
    /// How long the way is, to the nearest half of a cell. More than any map is wide if there is none.
    int unitsFrom(Vec start) const { return stepsFrom(nodeNear(start)) * Terrain::kNodeUnits; }
    /// A place on the way that a straight line leads to; the goal itself if there is no way.
    Vec nextFrom(Vec start) const;

private:
    static constexpr int kNoWay = 1'000'000;

    struct Node {
        int column;
        int row;
    };

    int stepsFrom(Node node) const;
    /// Of the four nodes around a point that lie on a way, the nearest.
    Node nodeNear(Vec point) const;
    static Vec placeOf(Node node) { return Vec{node.column, node.row} * Terrain::kNodeUnits; }

    const Terrain* terrain_;
    Vec goal_;
    Fixed radius_;
    int columns_;
    int rows_;
    std::vector<int> steps_;
};

} // namespace petka::eat
