#pragma once

#include "common/core/input.h"
#include "games/tetris/model/tuning.h"

namespace petka::tetris {

struct Handling {
    int delaySteps = stepsInMs(kRepeatDelayMs);
    int intervalSteps = stepsInMs(kRepeatIntervalMs);
};

/// The game's own repeat of Left and Right. The last pressed wins, and the other resumes if it is still held.
class KeyRepeat {
public:
    /// Call once a step. The columns to move: -1, 0 or 1.
    int shift(const Input& input, const Handling& handling) {
        const auto sideOf = [](const Buttons& buttons) {
            return static_cast<int>(buttons.has(Button::Right)) - static_cast<int>(buttons.has(Button::Left));
        };
        const bool stillHeld = side_ != 0 && input.held.has(side_ < 0 ? Button::Left : Button::Right);
        if (sideOf(input.pressed) != 0 || !stillHeld) {
            side_ = sideOf(sideOf(input.pressed) != 0 ? input.pressed : input.held);
            wait_ = handling.delaySteps;
            return side_;
        }
        if (--wait_ > 0)
            return 0;
        wait_ = handling.intervalSteps;
        return side_;
    }

private:
    int side_ = 0;
    int wait_ = 0;
};

} // namespace petka::tetris
