#pragma once

#include "common/core/maths/random.h"
#include "games/eat/model/player_ball.h"

#include <span>

namespace petka::eat {

struct Surroundings {
    Box field;
    PlayerBall player;
    std::span<const Ball> balls;
    Pressure pressure;
    int safeSteps; ///< How long a new dangerous ball must be unable to reach a still player.
};

Ball spawnBall(const Surroundings& around, Random& random);

} // namespace petka::eat
