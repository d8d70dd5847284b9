#pragma once

#include "common/core/fields.h"
#include "games/bubbles/model/court/tuning.h"

namespace petka::bubbles {

enum class Material {
    Stone,  ///< Stops a dart.
    Spring, ///< Bounces a dart.
    Board,  ///< Stops a dart, and breaks.
    Cabin   ///< A cable car: stone that moves to the right and wraps around.
};

/// A ledge, wall or slope: a thick line with round ends.
struct Obstacle {
    static constexpr Fixed kHalfThicknessUnits = 8;
    static constexpr Fixed kCabinUnitsPerSecond = 45;

    Material material = Material::Stone;
    Vec from;
    Vec to;

    Vec nearestTo(Vec point) const { return nearestOnSegment(from, to, point); }
    bool touches(Vec centre, Fixed radius) const;
    Vec normalAt(Vec point) const { return withLength(point - nearestTo(point), 1); }

    void fields(Fields saved);
};

struct Fan {
    Vec centre;
    Vec direction; ///< A unit vector: up, left or right.

    Box draught() const;

    void fields(Fields saved);
};

struct Terrain {
    static constexpr std::size_t kMostPieces = 200;

    std::vector<Obstacle> obstacles;
    std::vector<Fan> fans;
    /// The wind's strength, from -1 to 1. A positive gust blows to the right.
    Fixed gust;

    void add(const Terrain& more);
    void advance(int steps = 1);
    const Obstacle* touchedBy(Vec centre, Fixed radius) const;
    /// Removes the boards that the disc touches, and returns their centres.
    std::vector<Vec> breakBoards(Vec centre, Fixed radius);
    /// The wind at `point`: the unit direction of a fan that blows there. Elsewhere it comes from `gust`.
    Vec draughtAt(Vec point) const;
    Vec gustDraught() const { return {gust * kGustShare, 0}; }

    void fields(Fields saved);
};

} // namespace petka::bubbles
