#include "games/bubbles/model/balloon.h"

namespace petka::bubbles {
namespace {

// The speed is set to point inward, not negated, so nothing can get stuck in an edge.
void bounce(Fixed& position, Fixed& speed, Fixed low, Fixed high) {
    if (position < low) {
        position = 2 * low - position;
        speed = abs(speed);
    } else if (position > high) {
        position = 2 * high - position;
        speed = -abs(speed);
    }
}

} // namespace

void bounceWithin(const Box& bounds, Vec& centre, Vec& velocity) {
    bounce(centre.x, velocity.x, bounds.left, bounds.right);
    bounce(centre.y, velocity.y, bounds.top, bounds.bottom);
}

Balloon Balloon::launched(Fixed radius, Fixed unitsPerSecond, Random& random) {
    Balloon balloon{.centre = {}, .radius = radius};
    balloon.centre = random.pointIn(balloon.range());
    balloon.velocity = random.direction() * unitsPerSecond;
    balloon.hue = random.below(kHues);
    return balloon;
}

Box Balloon::range() const {
    return {kSky.left + radius, kSky.top + radius, kSky.right - radius,
            kSky.bottom - radius * kTipRadii - kStringUnits};
}

Vec Balloon::velocityIn(int windPercent) const {
    return {velocity.x + abs(velocity.x) * windPercent / 100, velocity.y};
}

std::array<Balloon, 2> Balloon::halves() const {
    const auto half = [&](Vec heading) {
        return Balloon{centre,
                       (radius * kHalfRadiusPercent / 100).whole(),
                       withLength(heading, length(velocity)),
                       hue,
                       Balloon::Kind::Plain,
                       kInflateSteps / 3};
    };
    return {half(velocity + across(velocity)), half(velocity - across(velocity))};
}

void Balloon::fly(int windPercent) {
    inflateStepsLeft -= inflateStepsLeft > 0 ? 1 : 0;
    centre += travel(velocityIn(windPercent));
    bounceWithin(range(), centre, velocity);
}

bool Balloon::covers(Vec point) const {
    if (within(point, centre, radius))
        return true;
    // The tangents from the tip touch the circle 1 / kTipRadii radii below its centre.
    const Vec offset = point - centre;
    const Fixed aboveTip = radius * kTipRadii - offset.y;
    return offset.y >= radius / kTipRadii &&
           abs(offset.x) * squareRoot(kTipRadii * kTipRadii - 1) <= aboveTip;
}

void Balloon::fields(Fields saved) {
    saved["centre"].point(centre, 1000);
    saved["radius"].number(radius, 1, 50);
    saved["velocity"].point(velocity, 1000);
    saved["hue"].number(hue, 0, kHues - 1);
    saved["make"].choice(kind, {"plain", "twin", "tough"});
    saved["inflateStepsLeft"].number(inflateStepsLeft, 0, stepsInSeconds(5));
}

} // namespace petka::bubbles
