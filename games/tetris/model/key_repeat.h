#pragma once

#include "common/core/fields.h"
#include "common/core/input/input.h"
#include "games/tetris/model/tuning.h"

namespace petka::tetris {

/// Auto-repeat for Left and Right. If both are held, the one pressed last repeats until it is released.
class KeyRepeat {
public:
    /// Call once per step. Returns the columns to move the piece by: -1, 0 or 1. `slow` halves the rate.
    int shift(const SeatInput& input, bool slow = false) {
        rate_ = input.keyRepeat.value_or(rate_);
        const int stretch = slow ? 2 : 1;
        const auto sideOf = [](const Buttons& buttons) {
            return static_cast<int>(buttons.has(Button::Right)) - static_cast<int>(buttons.has(Button::Left));
        };
        const bool stillHeld = side_ != 0 && input.held.has(side_ < 0 ? Button::Left : Button::Right);
        if (sideOf(input.pressed) != 0 || !stillHeld) {
            side_ = sideOf(sideOf(input.pressed) != 0 ? input.pressed : input.held);
            wait_ = stretch * rate_.delaySteps;
            return side_;
        }
        if (--wait_ > 0)
            return 0;
        wait_ = stretch * rate_.intervalSteps;
        return side_;
    }

    KeyRepeat released() const {
        KeyRepeat fresh;
        fresh.rate_ = rate_;
        return fresh;
    }

    void fields(Fields saved) {
        saved["delaySteps"].number(rate_.delaySteps, 1, kStepsPerSecond);
        saved["intervalSteps"].number(rate_.intervalSteps, 1, kStepsPerSecond);
        saved["side"].number(side_, -1, 1);
        saved["wait"].number(wait_, 0, 2 * kStepsPerSecond);
    }

private:
    KeyRepeatRate rate_{stepsInMs(kRepeatDelayMs), stepsInMs(kRepeatIntervalMs)};
    int side_ = 0;
    int wait_ = 0;
};

} // namespace petka::tetris
