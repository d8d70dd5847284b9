#pragma once

#include "common/core/input.h"
#include "common/core/status.h"
#include "games/bubbles/model/tuning.h"

#include <algorithm>

namespace petka::bubbles {

enum class Facing { Left, Right };

struct Man {
    Fixed x = kField.centre().x;
    Facing facing = Facing::Left;
    int stepsWalked = 0; ///< since he last stood still

    void walk(const SeatInput& input) {
        const int arrows =
            static_cast<int>(input.held.has(Button::Right)) - static_cast<int>(input.held.has(Button::Left));
        const Fixed pace = arrows != 0 ? Fixed(arrows) : input.move.x;
        if (pace == 0) {
            stepsWalked = 0;
            return;
        }
        facing = pace < 0 ? Facing::Left : Facing::Right;
        ++stepsWalked;
        x = std::clamp(x + travel(pace * kManUnitsPerSecond), kField.left + kManHalfWidthUnits,
                       kField.right - kManHalfWidthUnits);
    }

    Vec shoulder() const { return {x, kGroundUnits - kShoulderUnits}; }

    void fields(Fields saved) {
        saved["x"].number(x, kField.left, kField.right);
        saved["facing"].choice(facing, {"left", "right"});
        saved["stepsWalked"].number(stepsWalked, 0, kMostSteps);
    }
    bool operator==(const Man&) const = default;
};

} // namespace petka::bubbles
