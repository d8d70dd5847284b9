#pragma once

#include "common/core/fields.h"
#include "common/core/maths/steps.h"

#include <algorithm>

namespace petka::bubbles {

/// The man's supply of darts. It refills completely after kReloadSteps with no throw.
class Quiver {
public:
    static constexpr int kDarts = 6;
    static constexpr int kReloadSteps = stepsInMs(1100);

    int darts() const { return darts_; }
    /// The steps since the last throw, but at most kReloadSteps.
    int stepsSinceThrow() const { return stepsSinceThrow_; }

    /// Whether a mouse button that is held down throws the next dart now.
    bool repeats() const { return darts_ > 0 && stepsSinceThrow_ >= stepsInMs(330); }

    /// Takes one dart. Returns false if none is left.
    bool take() {
        if (darts_ == 0)
            return false;
        --darts_;
        stepsSinceThrow_ = 0;
        return true;
    }

    /// Call once per step. Returns true when an empty quiver has just been refilled.
    bool tick() {
        stepsSinceThrow_ = std::min(kReloadSteps, stepsSinceThrow_ + 1);
        if (stepsSinceThrow_ < kReloadSteps)
            return false;
        const bool wasEmpty = darts_ == 0;
        darts_ = kDarts;
        return wasEmpty;
    }

    void fields(Fields saved) {
        saved["darts"].number(darts_, 0, kDarts);
        saved["stepsSinceThrow"].number(stepsSinceThrow_, 0, kReloadSteps);
        saved.require(darts_ == kDarts || stepsSinceThrow_ < kReloadSteps);
    }

private:
    int darts_ = kDarts;
    int stepsSinceThrow_ = kReloadSteps;
};

} // namespace petka::bubbles
