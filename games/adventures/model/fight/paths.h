#pragma once

#include "games/adventures/model/fight/terrain.h"

#include <memory>

namespace petka::adventures {

/// The kinds of tile that a path may cross, besides floor and open doors.
struct Passage {
    bool obstacles = false; ///< If true, paths may cross boxes (by shooting) and low tiles (by dodging).
    bool lockedDoors = false;
    bool cracks = false;

    bool operator==(const Passage&) const = default;
};

/// The shortest path from every tile to the nearest of a set of goals.
class Paths {
public:
    /// Finds the paths to `goals`. Repeating a call is cheap while `terrain.changes()` stays the same.
    void compute(const Terrain& terrain, const std::vector<Cell>& goals, Passage passage = {});

    bool reach(Cell from) const { return cost(from) != kNoWay; }
    /// Returns the next tile toward a goal. Returns `from` if there is no step to take.
    Cell next(Cell from) const { return reach(from) ? nodeAt(from).next : from; }
    /// Returns the centre of a tile ahead on the path, skipping tiles where a straight walk is possible.
    Vec waypoint(const Terrain& terrain, Vec from) const;
    int tiles(Cell from) const { return cost(from) / kStraightCost; }

private:
    static constexpr int kNoWay = 1'000'000;
    static constexpr int kStraightCost = 10;

    struct Node {
        int cost = kNoWay;
        Cell next;
    };

    int cost(Cell from) const { return nodeAt(from).cost; }
    Node nodeAt(Cell from) const;
    /// Returns the extra cost of entering a tile, or kNoWay if it cannot be entered.
    int toll(Tile tile) const;

    std::vector<Cell> goals_;
    Passage passage_;
    int changes_ = -1;
    int columns_ = 0;
    /// One node for each tile, shared so that copying a round is cheap.
    std::shared_ptr<const std::vector<Node>> nodes_;
};

} // namespace petka::adventures
