#pragma once

#include "common/core/maths/steps.h"
#include "common/round/rules.h"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace petka::test {

/// What every mode without a win has to be: a few minutes long, sure to end, and worth playing.
template <typename Model, typename Computer, typename Mode>
void expectALastingMode(const Mode& mode, int seeds) {
    std::vector<int> seconds;
    int lost = 0;
    int score = 0;
    int idleScore = 0;
    for (Seed seed = 1; seed <= static_cast<Seed>(seeds); ++seed) {
        const Status played =
            simulate<Model, Computer>(mode, seed, SimulatedPlayer::Computer, stepsInSeconds(600));
        seconds.push_back(played.steps / kStepsPerSecond);
        lost += played.outcome == Outcome::Lost ? 1 : 0;
        score += played.score;
        idleScore += simulate<Model, Computer>(mode, seed, SimulatedPlayer::Idle, stepsInSeconds(600)).score;
    }
    std::ranges::sort(seconds);
    EXPECT_GE(seconds[seconds.size() / 2], 90);
    EXPECT_LE(seconds[seconds.size() / 2], 480);
    EXPECT_GE(10 * lost, 9 * seeds);
    EXPECT_GT(score, 20 * (idleScore + seeds));
}

} // namespace petka::test
