#include "games/bubbles/model/court/terrain.h"

#include <algorithm>

namespace petka::bubbles {
namespace {

/// A cabin wraps around to the left when it is this far outside the field.
constexpr Fixed kCabinTurnUnits = 64;
constexpr Fixed kCabinLoopUnits = kTourAir.right + 2 * kCabinTurnUnits;
constexpr Fixed kFarthestUnits = 2000;

} // namespace

bool Obstacle::touches(Vec centre, Fixed radius) const {
    const Fixed reach = radius + kHalfThicknessUnits;
    const Box bounds{std::min(from.x, to.x), std::min(from.y, to.y), std::max(from.x, to.x),
                     std::max(from.y, to.y)};
    return bounds.grown(reach).contains(centre) && within(centre, nearestTo(centre), reach);
}

void Obstacle::fields(Fields saved) {
    saved["material"].choice(material, {"stone", "spring", "board", "cabin"});
    saved["from"].point(from, kFarthestUnits);
    saved["to"].point(to, kFarthestUnits);
    saved.require(within(from, to, kTourAir.right + kCellUnits));
}

Box Fan::draught() const {
    const Vec half = direction * kDraughtLengthUnits / 2;
    return boxAround(centre + half, {std::max(abs(half.x), kDraughtHalfWidthUnits),
                                     std::max(abs(half.y), kDraughtHalfWidthUnits)});
}

void Fan::fields(Fields saved) {
    saved["centre"].point(centre, kFarthestUnits);
    saved["direction"].point(direction, 1);
}

void Terrain::add(const Terrain& more) {
    obstacles.insert(obstacles.end(), more.obstacles.begin(), more.obstacles.end());
    fans.insert(fans.end(), more.fans.begin(), more.fans.end());
}

void Terrain::advance(int steps) {
    for (Obstacle& obstacle : obstacles) {
        if (obstacle.material != Material::Cabin)
            continue;
        const Fixed middle = (obstacle.from.x + obstacle.to.x) / 2;
        const Fixed gone = middle + kCabinTurnUnits + travel(Obstacle::kCabinUnitsPerSecond, steps);
        const Vec way{Fixed::fromParts(gone.parts() % kCabinLoopUnits.parts()) - kCabinTurnUnits - middle, 0};
        obstacle.from += way;
        obstacle.to += way;
    }
}

const Obstacle* Terrain::touchedBy(Vec centre, Fixed radius) const {
    const auto found = std::ranges::find_if(
        obstacles, [&](const Obstacle& obstacle) { return obstacle.touches(centre, radius); });
    return found == obstacles.end() ? nullptr : &*found;
}

std::vector<Vec> Terrain::breakBoards(Vec centre, Fixed radius) {
    std::vector<Vec> positions;
    std::erase_if(obstacles, [&](const Obstacle& obstacle) {
        const bool breaks = obstacle.material == Material::Board && obstacle.touches(centre, radius);
        if (breaks)
            positions.push_back((obstacle.from + obstacle.to) / 2);
        return breaks;
    });
    return positions;
}

Vec Terrain::draughtAt(Vec point) const {
    for (const Fan& fan : fans)
        if (fan.draught().contains(point))
            return fan.direction;
    return gustDraught();
}

void Terrain::fields(Fields saved) {
    saved["obstacles"].list(obstacles, kMostPieces);
    saved["fans"].list(fans, kMostPieces);
    saved["gust"].number(gust, -1, 1);
}

} // namespace petka::bubbles
