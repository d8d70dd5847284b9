#pragma once

#include "common/core/maths/steps.h"
#include "common/round/rules.h"

#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

namespace petka::test {

template <GameModel Game>
Status simulateMode(std::string_view mode, Seed seed, SimulatedPlayer player, int limitSteps) {
    const Rules rules = rulesOf<Game>();
    return simulate(rules, rules.setupOf(mode, seed), player, limitSteps).status;
}

/// Checks that an endless mode lasts a few minutes, nearly always ends, and rewards play over idling.
template <GameModel Game>
void expectALastingMode(std::string_view mode, int seeds) {
    std::vector<int> seconds;
    int lost = 0;
    int score = 0;
    int idleScore = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Status played = simulateMode<Game>(mode, seed, SimulatedPlayer::Computer, stepsInSeconds(600));
        seconds.push_back(played.steps / kStepsPerSecond);
        lost += played.outcome == Outcome::Lost ? 1 : 0;
        score += played.score;
        idleScore += simulateMode<Game>(mode, seed, SimulatedPlayer::Idle, stepsInSeconds(600)).score;
    }
    std::ranges::sort(seconds);
    EXPECT_GE(seconds[seconds.size() / 2], 90);
    EXPECT_LE(seconds[seconds.size() / 2], 480);
    EXPECT_GE(10 * lost, 9 * seeds);
    EXPECT_GT(score, 20 * (idleScore + seeds));
}

} // namespace petka::test
