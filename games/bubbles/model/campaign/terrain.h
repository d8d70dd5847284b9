#pragma once

#include "common/core/fields.h"
#include "games/bubbles/model/campaign/tuning.h"

namespace petka::bubbles {

enum class Material {
    Stone,  ///< stops a dart
    Spring, ///< bounces a dart
    Board,  ///< stops a dart, and breaks
    Cabin   ///< stone that travels to the right, round and round
};

/// A ledge, a wall or a slope: a thick line with round ends. Balloons bounce off every material.
struct Obstacle {
    static constexpr Fixed kHalfThicknessUnits = 8;
    static constexpr Fixed kCabinUnitsPerSecond = 45;

    Material material = Material::Stone;
    Vec from;
    Vec to;

    Vec nearestTo(Vec point) const { return nearestOnSegment(from, to, point); }
    bool touches(Vec centre, Fixed radius) const;
    /// The unit direction from the obstacle to a point.
    Vec normalAt(Vec point) const { return withLength(point - nearestTo(point), 1); }

    void fields(Fields saved);
};

struct Fan {
    Vec centre;
    Vec direction; ///< up, left or right

    /// Where it blows.
    Box draught() const;

    void fields(Fields saved);
};

/// All that stands in the air of a stage, and the air's own movement.
struct Terrain {
    static constexpr std::size_t kMostPieces = 200;

    std::vector<Obstacle> obstacles;
    std::vector<Fan> fans;
    /// From -1 to 1, and to the right when above 0.
    Fixed gust;

    void add(const Terrain& more);
    /// Moves the cabins.
    void advance(int steps = 1);
    /// The first obstacle that a disc touches; null if there is none.
    const Obstacle* touchedBy(Vec centre, Fixed radius) const;
    /// Takes away the boards that a disc touches, and returns where they were.
    std::vector<Vec> breakBoards(Vec centre, Fixed radius);
    /// Which way the air moves; a fan gives a length of 1.
    Vec draughtAt(Vec point) const;

    void fields(Fields saved);
};

} // namespace petka::bubbles
