#pragma once

#include "common/round/rules.h"

/// How simulated players fare in a stage that a player has made.
namespace petka {

/// The places that Player 1 has passed in a round, in the game's units.
class Trail {
public:
    /// Call it once a step.
    void follow(const AnyRound& round);
    const std::vector<Vec>& points() const { return points_; }

private:
    std::vector<Vec> points_;
    int steps_ = 0;
};

struct Trial {
    static constexpr int kTries = 10;
    /// A try that has not ended after this long has failed.
    static constexpr int kLimitSteps = stepsInSeconds(600);

    enum class Difficulty { Easy, Medium, Hard, Unbeaten };

    int computerPasses = 0;
    int novicePasses = 0;
    Trail trail{}; ///< Of the computer's first pass, or else of its last try.

    /// Lets the computer and the novice try the stage with the seeds 1 to kTries. Throws StageError.
    static Trial of(const Rules& rules, const Stage& stage, const std::stop_token& stop = {});
    Difficulty difficulty() const;
};

} // namespace petka
