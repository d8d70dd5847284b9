#pragma once

#include "common/core/input/input.h"
#include "common/core/status.h"
#include "games/bubbles/model/tuning.h"

#include <algorithm>

namespace petka::bubbles {

enum class Facing { Left, Right };

struct Man {
    Fixed x = kField.centre().x;
    Facing facing = Facing::Left;
    int stepsWalked = 0; ///< For how many consecutive simulation steps the input has asked him to walk.

    /// Updates `facing` and `stepsWalked`. Returns the pace that the input asks for, from -1 (left) to 1.
    Fixed stride(const SeatInput& input) {
        const int arrows =
            static_cast<int>(input.held.has(Button::Right)) - static_cast<int>(input.held.has(Button::Left));
        const Fixed pace = arrows != 0 ? Fixed(arrows) : input.move.x;
        stepsWalked = pace == 0 ? 0 : stepsWalked + 1;
        if (pace != 0)
            facing = pace < 0 ? Facing::Left : Facing::Right;
        return pace;
    }

    /// Walks for one step. Not for the campaign, which uses Traveller::walk.
    void walk(const SeatInput& input) {
        x = std::clamp(x + travel(stride(input) * kManUnitsPerSecond), kField.left + kManHalfWidthUnits,
                       kField.right - kManHalfWidthUnits);
    }

    /// The point from which shots start, outside the campaign.
    Vec shoulder() const { return {x, kGroundUnits - kShoulderUnits}; }

    void fields(Fields saved, const Box& field) {
        saved["x"].number(x, field.left, field.right);
        saved["facing"].choice(facing, {"left", "right"});
        saved["stepsWalked"].number(stepsWalked, 0, kMostSteps);
    }
    bool operator==(const Man&) const = default;
};

} // namespace petka::bubbles
