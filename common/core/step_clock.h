#pragma once

#include "common/core/maths/steps.h"

#include <chrono>

namespace petka {

/// Says how many fixed steps real time has made due.
class StepClock {
public:
    /// A longer gap is a stall (a stopped process, a sleeping laptop), which costs the player no game time.
    static constexpr std::chrono::milliseconds kLongestFrame{200};

    /// The steps to run now that `elapsed` has passed.
    int advance(std::chrono::nanoseconds elapsed) {
        if (elapsed <= kLongestFrame)
            credit_ += elapsed.count() * kStepsPerSecond;
        const std::int64_t due = credit_ > 0 ? credit_ / kStepCost : 0;
        credit_ -= due * kStepCost;
        return static_cast<int>(due);
    }

    /// Takes the next step early, so that a key is answered at once. Never more than one step ahead.
    bool borrow() {
        if (credit_ < 0)
            return false;
        credit_ -= kStepCost;
        return true;
    }

private:
    // Credit is nanoseconds times steps a second, which makes a step cost a whole number.
    static constexpr std::int64_t kStepCost = 1'000'000'000;

    std::int64_t credit_ = 0;
};

} // namespace petka
