#include "games/eat/model/world/terrain.h"

namespace petka::eat {
namespace {

/// No point is further than this from its nearest node.
constexpr Fixed kFarthestFromNode = 36;
constexpr Fixed kMostClearance = kGreatestSize + 2 * kFarthestFromNode;
/// An overlap this small counts as a touch.
constexpr Fixed kSlackUnits = Fixed::ratio(1, 4);
constexpr int kPushes = 4;

} // namespace

Terrain::Terrain(int columns, std::vector<Tile> tiles)
    : columns_(columns), rows_(static_cast<int>(tiles.size()) / columns), tiles_(std::move(tiles)) {
    for (int row = 0; row < rows_; ++row)
        for (int column = 0; column < columns_; ++column)
            if (const Tile tile = at(column, row); tile == Tile::Well || tile == Tile::Portal)
                (tile == Tile::Well ? wells_ : portals_).push_back(middleOf(column, row));
    for (int row = 0; row <= 2 * rows_; ++row)
        for (int column = 0; column <= 2 * columns_; ++column)
            clearances_.push_back(nearestTo(Vec{column, row} * kNodeUnits, kMostClearance).clearance);
}

Fixed Terrain::radiusOf(Tile tile) {
    if (tile == Tile::Pebble)
        return kPebbleUnits;
    return tile == Tile::Rock || tile == Tile::Well ? kRockUnits : 0;
}

std::optional<Vec> Terrain::beyondPortal(Vec point) const {
    for (std::size_t index = 0; index < portals_.size(); ++index)
        if (within(point, portals_[index], kPortalUnits))
            return portals_[portals_.size() - 1 - index];
    return {};
}

// A well swirls clockwise, at up to the speed of a current.
Vec Terrain::flowAt(Vec point) const {
    if (const Tile tile = at(point); tile >= Tile::Right)
        return kCompass[2 * (static_cast<std::size_t>(tile) - static_cast<std::size_t>(Tile::Right))] *
               kCurrentUnitsPerSecond;
    Vec flow;
    for (const Vec well : wells_) {
        if (!within(point, well, kWellReachUnits))
            continue;
        const Vec inward = well - point;
        flow += ((inward - withLength(inward, kOrbitUnits)) * 2 - across(inward)) *
                (1 - dot(inward, inward) / (kWellReachUnits * kWellReachUnits)) * Fixed::ratio(4, 5);
    }
    return flow;
}

Terrain::Nearest Terrain::nearestTo(Vec point, Fixed reach) const {
    Nearest nearest{reach, {}};
    const Box world = bounds();
    for (const Nearest& edge :
         {Nearest{point.x, {1, 0}}, Nearest{point.y, {0, 1}}, Nearest{world.right - point.x, {-1, 0}},
          Nearest{world.bottom - point.y, {0, -1}}})
        if (edge.clearance < nearest.clearance)
            nearest = edge;
    const Box around = boxAround(point, {}).grown(reach + kRockUnits - kNodeUnits);
    for (int row = cellOf(around.top, rows_); row <= cellOf(around.bottom, rows_); ++row) {
        for (int column = cellOf(around.left, columns_); column <= cellOf(around.right, columns_); ++column) {
            const Fixed radius = radiusOf(at(column, row));
            const Vec rock = middleOf(column, row);
            if (radius > 0 && nearest.clearance + radius > 0 &&
                within(point, rock, nearest.clearance + radius))
                nearest = {distance(point, rock) - radius, point - rock};
        }
    }
    return nearest;
}

bool Terrain::surelyFits(Vec centre, Fixed radius) const {
    const auto nodeOf = [](Fixed coordinate, int cells) {
        return std::clamp((coordinate.whole() + kNodeUnits / 2) / kNodeUnits, 0, 2 * cells);
    };
    return clearanceAt(nodeOf(centre.x, columns_), nodeOf(centre.y, rows_)) > radius + kFarthestFromNode;
}

bool Terrain::fits(Vec centre, Fixed radius) const {
    return surelyFits(centre, radius) || nearestTo(centre, radius).clearance >= radius - kSlackUnits;
}

Vec Terrain::lastFitAlong(Vec from, Vec to, Fixed radius) const {
    const int samples = 1 + distance(from, to).whole() / kSampleUnits;
    for (int sample = 1; sample <= samples; ++sample)
        if (!fits(from + (to - from) * sample / samples, radius))
            return from + (to - from) * (sample - 1) / samples;
    return to;
}

bool Terrain::move(Vec& centre, Vec& velocity, Fixed radius, int steps) const {
    const Vec start = centre;
    centre += travel(velocity, steps);
    if (surelyFits(centre, radius))
        return false;
    for (int push = 0; push < kPushes; ++push) {
        const Nearest nearest = nearestTo(centre, radius);
        if (nearest.clearance >= radius - (push == 0 ? Fixed() : kSlackUnits))
            return push > 0;
        const Vec away = withLength(nearest.away, 1);
        centre += away * (radius - nearest.clearance);
        velocity += away * std::max(Fixed(), -dot(velocity, away));
    }
    // The swimmer is wedged between two rocks. It may back out, but never squeeze further in.
    if (!bounds().contains(centre) ||
        nearestTo(centre, radius).clearance <
            std::min(nearestTo(start, radius).clearance, radius - kSlackUnits)) {
        centre = start;
        velocity = {};
    }
    return true;
}

} // namespace petka::eat
