#pragma once

#include "common/core/maths/steps.h"

#include <chrono>

namespace petka {

/// Converts elapsed real time into a number of fixed game steps.
class StepClock {
public:
    /// A longer time between frames is a stall, as when a laptop sleeps, and does not advance the game.
    static constexpr std::chrono::milliseconds kLongestFrame{200};

    int advance(std::chrono::nanoseconds elapsed) {
        if (elapsed <= kLongestFrame)
            credit_ += elapsed.count() * kStepsPerSecond;
        const std::int64_t due = credit_ > 0 ? credit_ / kStepCost : 0;
        credit_ -= due * kStepCost;
        return static_cast<int>(due);
    }

    /// Takes one step early, which `advance` later pays back. Refuses, returning false, until it is paid.
    bool borrow() {
        if (credit_ < 0)
            return false;
        credit_ -= kStepCost;
        return true;
    }

private:
    // `credit_` is in nanoseconds times steps per second, so that a step costs a whole number.
    static constexpr std::int64_t kStepCost = 1'000'000'000;

    std::int64_t credit_ = 0;
};

} // namespace petka
