#include "games/bubbles/model/campaign/missile.h"

#include "common/core/status.h"

#include <algorithm>

namespace petka::bubbles {

Missile Missile::lobbed(Kind kind, Vec from, Fixed groundX, int steps) {
    const Fixed seconds = Fixed::ratio(steps, kStepsPerSecond);
    const Vec way = Vec{groundX, kTourGroundUnits} - from;
    return {kind, from, way / seconds - Vec{0, kMissileGravityUnits * seconds / 2}};
}

bool Missile::advance(const Terrain& terrain, int steps) {
    if (!flying()) {
        warningSteps = hanging ? warningSteps : std::max(0, warningSteps - steps);
        return true;
    }
    const Fixed gained = kind == Kind::Jet ? 0 : travel(kMissileGravityUnits, steps);
    centre += travel(velocity + Vec{0, gained / 2}, steps);
    velocity.y += gained;
    const Fixed top = kind == Kind::Jet ? kTourAir.top : -kTourAir.bottom;
    return Box{kTourAir.left, top, kTourAir.right, kTourAir.bottom}.contains(centre) &&
           terrain.touchedBy(centre, kRadiusUnits / 2) == nullptr;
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
}

} // namespace petka::bubbles
