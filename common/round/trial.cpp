#include "common/round/trial.h"

namespace petka {

void Trail::follow(const AnyRound& round) {
    constexpr int kStepsBetweenPoints = stepsInMs(100);
    if (steps_++ % kStepsBetweenPoints != 0)
        return;
    if (const Vec at = round.position(); at != Vec{} && (points_.empty() || points_.back() != at))
        points_.push_back(at);
}

Trial Trial::of(const Rules& rules, const Stage& stage, const std::stop_token& stop) {
    Trial trial;
    Setup setup = rules.setupOf(stage, 0);
    for (Seed seed = 1; seed <= kTries && !stop.stop_requested(); ++seed) {
        setup.setSeed(seed);
        const auto passes = [&](SimulatedPlayer player, const Onlooker& onlooker) {
            return simulate(rules, setup, player, kLimitSteps, onlooker, stop).status.outcome == Outcome::Won
                       ? 1
                       : 0;
        };
        Onlooker tracker;
        if (trial.computerPasses == 0) {
            trial.trail = {};
            tracker = [&trial](const AnyRound& round, const Input* /*next*/) { trial.trail.follow(round); };
        }
        trial.computerPasses += passes(SimulatedPlayer::Computer, tracker);
        trial.novicePasses += passes(SimulatedPlayer::Novice, {});
    }
    return trial;
}

// The novice passes over 85% of a campaign's first chapter, and 40 to 70% of its last.
Trial::Difficulty Trial::difficulty() const {
    if (novicePasses >= 8)
        return Difficulty::Easy;
    if (novicePasses >= 4)
        return Difficulty::Medium;
    return computerPasses + novicePasses > 0 ? Difficulty::Hard : Difficulty::Unbeaten;
}

} // namespace petka
