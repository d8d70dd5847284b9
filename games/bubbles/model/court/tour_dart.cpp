#include "games/bubbles/model/court/tour_dart.h"

#include "common/core/status.h"

namespace petka::bubbles {

TourDart TourDart::thrown(Kind kind, Vec from, Vec at) {
    return {kind, from,
            withLength(at == from ? Vec{0, -1} : at - from,
                       kind == Kind::Arc ? kArcDartUnitsPerSecond : kTourDartUnitsPerSecond)};
}

TourDart::Flight TourDart::fly(const Terrain& terrain, int steps) {
    const Vec gravity{0, kind == Kind::Arc ? kArcGravityUnits : 0};
    const Vec before = velocity;
    const Vec draught = terrain.draughtAt(tip);
    blown = blown || draught != terrain.gustDraught();
    velocity += travel(gravity + draught * kDraughtOnDartUnits, steps);
    if (!within(velocity, {}, kFastestDartUnitsPerSecond))
        velocity = withLength(velocity, kFastestDartUnitsPerSecond);
    tip += travel(before + velocity, steps) / 2;
    stepsLeft -= steps;

    // An arcing dart may leave through the top, and come down again.
    const Fixed top = kind == Kind::Arc ? -kTourAir.bottom : kTourAir.top;
    if (stepsLeft <= 0 || !Box{kTourAir.left, top, kTourAir.right, kTourAir.bottom}.contains(tip))
        return Flight::Ends;
    const Obstacle* obstacle = terrain.touchedBy(tip, 0);
    if (obstacle == nullptr)
        return Flight::Goes;
    if (obstacle->material != Material::Spring)
        return Flight::Sticks;
    // A spring reflects like a flat mirror even at its ends, so that a bank shot can be judged by eye.
    const Vec face = withLength(across(obstacle->to - obstacle->from), 1);
    const Vec came = tip - travel(velocity, steps);
    const Vec flown = velocity;
    velocity = deflected(velocity, dot(came - obstacle->from, face) < 0 ? -face : face);
    bounced = bounced || velocity != flown;
    return velocity == flown ? Flight::Goes : Flight::Bounces;
}

void TourDart::fields(Fields saved) {
    saved["make"].choice(kind, {"straight", "arc", "triple", "needle"});
    saved["tip"].point(tip);
    saved["velocity"].point(velocity);
    saved["stepsLeft"].number(stepsLeft, 1, stepsInSeconds(60));
    saved["cause"].number(cause, 0, kMostSteps);
    saved["hits"].number(hits, 0, kMostPoints);
    saved["bounced"].flag(bounced);
    saved["blown"].flag(blown);
}

} // namespace petka::bubbles
