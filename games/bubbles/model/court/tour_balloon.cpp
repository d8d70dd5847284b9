#include "games/bubbles/model/court/tour_balloon.h"

#include "common/core/status.h"
#include "games/bubbles/model/balloon.h"

namespace petka::bubbles {

Fixed TourBalloon::radius() const {
    switch (kind) {
    case Kind::Water: return kWaterSizes[size].radiusUnits;
    case Kind::Friend: // Smaller than it is drawn, so that a graze is forgiven.
    case Kind::Small: return 10;
    case Kind::Cluster: return 20;
    case Kind::Carrier: return 17;
    default: return 14;
    }
}

Contact TourBalloon::contactOf(Vec dartVelocity) const {
    if (!present() || faded() || (leaping() && !frozen()))
        return Contact::None;
    switch (kind) {
    case Kind::Water: return Contact::PopsAndStops;
    case Kind::Armoured: return Contact::Dents;
    case Kind::Saucer: return dartVelocity.y > 0 ? Contact::Pierces : Contact::Glances;
    default: return Contact::Pierces;
    }
}

void TourBalloon::advance(const Terrain& terrain, int steps) {
    if (!present()) {
        arrivalSteps = std::max(0, arrivalSteps - steps);
    } else if (frozen()) {
        frozenSteps = std::max(0, frozenSteps - steps);
    } else {
        countDown(steps);
        if (kind == Kind::Water)
            fall(terrain, steps);
        else if (stray)
            centre = kTourAir.clamp(centre + travel(velocity, steps));
        else if ((velocity != Vec{} || pull > 0) && !dropping())
            drift(terrain, steps);
    }
}

void TourBalloon::countDown(int steps) {
    const bool wasLeaping = leaping();
    ownSteps = kind == Kind::Ghost ? (ownSteps + kGhostCycleSteps - steps) % kGhostCycleSteps
                                   : std::max(0, ownSteps - steps);
    if (wasLeaping && !leaping())
        velocity = withLength(velocity, kDodgerUnitsPerSecond);
}

// A water balloon keeps its sideways speed and bounces to a fixed height, so players can learn its path.
void TourBalloon::fall(const Terrain& terrain, int steps) {
    const Fixed reach = radius();
    const Fixed bounceSpeed = kWaterSizes[size].bounceUnitsPerSecond;
    const Fixed gained = travel(kWaterGravityUnits, steps);
    centre += travel(
        velocity + Vec{0, gained / 2} + terrain.draughtAt(centre) * kDraughtOnBalloonUnitsPerSecond, steps);
    velocity.y = std::min(velocity.y + gained, kFastestDartUnitsPerSecond);
    if (const Obstacle* obstacle = terrain.touchedBy(centre, reach)) {
        const Vec away = obstacle->normalAt(centre);
        if (abs(away.x) > abs(away.y))
            velocity.x = away.x < 0 ? -abs(velocity.x) : abs(velocity.x);
        else
            velocity.y = away.y < 0 ? -bounceSpeed * 2 / 3 : abs(velocity.y);
    }
    const Box bounds = kTourAir.grown(-reach);
    const bool lands = centre.y > bounds.bottom;
    bounceWithin(bounds, centre, velocity);
    if (lands)
        velocity.y = -bounceSpeed;
}

void TourBalloon::drift(const Terrain& terrain, int steps) {
    const Fixed reach = radius();
    if (pull > 0)
        velocity += travel((anchor - centre) * pull, steps);
    else
        centre += travel(terrain.draughtAt(centre) * kDraughtOnBalloonUnitsPerSecond, steps);
    centre += travel(velocity, steps);
    if (kind == Kind::Lantern) {
        centre = kTourAir.grown(-reach).clamp(centre);
        return;
    }
    if (const Obstacle* obstacle = pull > 0 ? nullptr : terrain.touchedBy(centre, reach))
        velocity = deflected(velocity, obstacle->normalAt(centre));
    // A balloon that starts below the lowest floating height is turned upward.
    if (centre.y > kLowestFloatUnits && pull == 0)
        velocity.y = -abs(velocity.y);
    bounceWithin(kTourAir.grown(-reach), centre, velocity);
}

// A stray loses whatever would keep a dart from below off it.
void TourBalloon::strayToward(Vec goal) {
    stray = true;
    pull = 0;
    velocity = toward({}, (goal - centre) * 2, kStrayUnitsPerSecond);
    if (kind == Kind::Saucer || kind == Kind::Dodger || kind == Kind::Carrier || kind == Kind::Ghost) {
        kind = Kind::Plain;
        ownSteps = 0;
    }
}

bool TourBalloon::dodge(Vec dartTip, Vec dartVelocity) {
    if (kind != Kind::Dodger || !present() || frozen() || ownSteps > 0 ||
        !within(dartTip, centre, kDodgerSightUnits))
        return false;
    const Vec heading = withLength(dartVelocity, 1);
    const Fixed beside = dot(centre - dartTip, across(heading));
    if (dot(centre - dartTip, heading) <= 0 || abs(beside) > 2 * radius())
        return false;
    velocity = across(heading) * (beside < 0 ? -kDodgeUnitsPerSecond : kDodgeUnitsPerSecond);
    pull = 0;
    ownSteps = kDodgerRestSteps + kDodgeSteps;
    return true;
}

std::vector<TourBalloon> TourBalloon::remains() const {
    std::vector<TourBalloon> left;
    const auto leave = [&](Kind made, Vec heading, Vec speed) {
        left.push_back({.kind = made,
                        .centre = kTourAir.clamp(centre + heading * radius() / 2),
                        .velocity = speed,
                        .size = std::max(0, size - 1),
                        .hue = kTourHues[2 * left.size()],
                        .arrivalSteps = kScatterSteps,
                        .frozenSteps = frozenSteps});
    };
    if (kind == Kind::Water && size > 0)
        for (const int side : {-1, 1})
            leave(Kind::Water, {side, 0}, {side * kWaterUnitsPerSecond, -kWaterHopUnitsPerSecond});
    if (kind == Kind::Cluster)
        for (const int degrees : {25, 155, 215, 325})
            leave(Kind::Small, turned({1, 0}, degrees), turned({kClusterScatterUnitsPerSecond, 0}, degrees));
    return left;
}

void TourBalloon::fields(Fields saved) {
    saved["kind"].choice(kind, {"plain", "water", "armoured", "cluster", "small", "bomb", "carrier", "friend",
                                "dodger", "burr", "saucer", "ice", "lantern", "ghost"});
    saved["centre"].point(centre, kTourAir.right);
    saved["velocity"].point(velocity);
    saved["anchor"].point(anchor, kTourAir.right);
    saved["pull"].number(pull, 0, 4);
    saved["size"].number(size, 0, static_cast<int>(kWaterSizes.size()) - 1);
    saved["hue"].number(hue, 0, kHues - 1);
    saved["number"].number(number, 0, kMostPoints);
    saved["arrivalSteps"].number(arrivalSteps, 0, stepsInSeconds(60));
    saved["frozenSteps"].number(frozenSteps, 0, stepsInSeconds(60));
    saved["fuseSteps"].number(fuseSteps, 0, stepsInSeconds(60));
    saved["cause"].number(cause, 0, kMostSteps);
    saved["ownSteps"].number(ownSteps, 0, stepsInSeconds(60));
    saved["stray"].flag(stray);
    saved["owner"].optional(owner, [](Seat& seat, Fields each) { each.choice(seat, kSeatNames); });
    saved.require(kTourAir.contains(centre) && kTourAir.contains(anchor));
}

} // namespace petka::bubbles
