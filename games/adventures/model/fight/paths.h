#pragma once

#include "games/adventures/model/fight/terrain.h"

#include <memory>

namespace petka::adventures {

/// What a traveller gets past, besides floor and open doors.
struct Passage {
    bool obstacles = false; ///< shoots through boxes, and vaults what is low
    bool lockedDoors = false;
    bool cracks = false;

    bool operator==(const Passage&) const = default;
};

/// The shortest way from every tile to the nearest of some goals.
class Paths {
public:
    /// Works the ways out, unless it has them for these goals and this terrain already.
    void compute(const Terrain& terrain, const std::vector<Cell>& goals, Passage passage = {});

    bool reach(Cell from) const { return cost(from) != kNoWay; }
    /// The next tile on the way. It is `from` at a goal, and where there is no way.
    Cell next(Cell from) const;
    /// The farthest of the next few tiles of the way that can be walked to in a straight line. It stops short
    /// of an obstacle.
    Vec waypoint(const Terrain& terrain, Vec from) const;
    /// About how many tiles long the way is.
    int tiles(Cell from) const { return cost(from) / kStraightCost; }

private:
    static constexpr int kNoWay = 1'000'000;
    static constexpr int kStraightCost = 10;

    struct Lead {
        int cost = kNoWay;
        Cell next;
    };

    int cost(Cell from) const { return leadAt(from).cost; }
    Lead leadAt(Cell from) const;
    /// kNoWay for a tile that cannot be entered.
    int toll(Tile tile) const;

    std::vector<Cell> goals_;
    Passage passage_;
    int changes_ = -1;
    int columns_ = 0;
    /// Shared, so that a copy of a model is cheap.
    std::shared_ptr<const std::vector<Lead>> leads_;
};

} // namespace petka::adventures
