#pragma once

#include "common/core/input.h"
#include "games/bubbles/model/tuning.h"

#include <algorithm>

namespace petka::bubbles {

enum class Facing { Left, Right };

struct Man {
    Fixed x = kField.centre().x;
    Facing facing = Facing::Left;
    int stepsWalked = 0; ///< since he last stood still

    void walk(Buttons held) {
        const bool left = held.has(Button::Left);
        if (left == held.has(Button::Right)) {
            stepsWalked = 0;
            return;
        }
        facing = left ? Facing::Left : Facing::Right;
        ++stepsWalked;
        x = std::clamp(x + travel(left ? -kManUnitsPerSecond : kManUnitsPerSecond),
                       kField.left + kManHalfWidthUnits, kField.right - kManHalfWidthUnits);
    }

    Vec shoulder() const { return {x, kGroundUnits - kShoulderUnits}; }

    bool operator==(const Man&) const = default;
};

} // namespace petka::bubbles
