#include "games/bubbles/model/court/missile.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::bubbles {
namespace {

Fixed gravityOn(Missile::Kind kind) {
    switch (kind) {
    case Missile::Kind::Jet: return 0;
    case Missile::Kind::Snowball: return kSnowballGravityUnits;
    default: return kMissileGravityUnits;
    }
}

} // namespace

Missile Missile::lobbed(Kind kind, Vec from, Fixed groundX, int steps) {
    const Fixed seconds = Fixed::ratio(steps, kStepsPerSecond);
    const Vec way = Vec{groundX, kTourGroundUnits} - from;
    return {kind, from, way / seconds - Vec{0, gravityOn(kind) * seconds / 2}};
}

bool Missile::advance(const Terrain& terrain, int steps) {
    if (!flying()) {
        warningSteps = hanging ? warningSteps : std::max(0, warningSteps - steps);
        return true;
    }
    const Fixed gained = returned ? 0 : travel(gravityOn(kind), steps);
    centre += travel(velocity + Vec{0, gained / 2}, steps);
    velocity.y += gained;
    const Fixed top = kind == Kind::Jet ? kTourAir.top : -kTourAir.bottom;
    return Box{kTourAir.left, top, kTourAir.right, kTourAir.bottom}.contains(centre) &&
           (returned || terrain.touchedBy(centre, radius() / 2) == nullptr);
}

Vec Missile::landing(const Terrain& terrain) const {
    constexpr int kStride = 4;
    Missile ahead = *this;
    ahead.hanging = false;
    ahead.warningSteps = 0;
    for (int steps = 0; steps < stepsInSeconds(4) && ahead.advance(terrain, kStride);)
        steps += kStride;
    return kTourAir.clamp(ahead.centre);
}

void Missile::fields(Fields saved) {
    saved["make"].choice(kind, {"sandbag", "icicle", "snowball", "jet"});
    saved["centre"].point(centre);
    saved["velocity"].point(velocity);
    saved["warningSteps"].number(warningSteps, 0, stepsInSeconds(60));
    saved["hanging"].flag(hanging);
    saved["popsBalloons"].flag(popsBalloons);
    saved["cause"].number(cause, 0, kMostSteps);
    saved["returned"].flag(returned);
}

} // namespace petka::bubbles
