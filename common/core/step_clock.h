#pragma once

#include "common/core/maths/steps.h"

#include <chrono>

namespace petka {

/// Converts elapsed real time into a number of fixed game steps.
class StepClock {
public:
    /// A longer gap is a stall (a stopped process, a sleeping laptop), which costs the player no game time.
    static constexpr std::chrono::milliseconds kLongestFrame{200};

    int advance(std::chrono::nanoseconds elapsed) {
        if (elapsed <= kLongestFrame)
            credit_ += elapsed.count() * kStepsPerSecond;
        const std::int64_t due = credit_ > 0 ? credit_ / kStepCost : 0;
        credit_ -= due * kStepCost;
        return static_cast<int>(due);
    }

    /// Takes the next step early, to answer a key at once. Returns false if already one step ahead.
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
