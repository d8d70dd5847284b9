#pragma once

#include "games/eat/model/ball.h"

namespace petka::eat {

struct PlayerBall {
    Vec centre;
    Fixed radius = kStartRadiusUnits;

    bool touches(const Ball& ball) const { return within(centre, ball.centre, radius + ball.radius); }
    bool fears(const Ball& ball) const { return ball.radius > radius; }
    Fixed gapTo(const Ball& ball) const { return distance(centre, ball.centre) - radius - ball.radius; }
    void eat(const Ball& ball) { radius += ball.radius * kGrowthPercent / 100; }

    bool operator==(const PlayerBall&) const = default;
};

} // namespace petka::eat
