#pragma once

#include "common/core/input/input.h"

namespace petka {

/// Swaps left and right in the buttons and the sticks, and reflects the pointer in the line x = `axis`.
inline void mirror(SeatInput& input, Fixed axis) {
    for (Buttons* buttons : {&input.held, &input.pressed}) {
        if (buttons->has(Button::Left) == buttons->has(Button::Right))
            continue;
        const bool left = buttons->has(Button::Left);
        buttons->remove(left ? Button::Left : Button::Right);
        buttons->add(left ? Button::Right : Button::Left);
    }
    input.move.x = -input.move.x;
    input.aim.x = -input.aim.x;
    for (Vec& point : input.path)
        point.x = 2 * axis - point.x;
    for (std::optional<Vec>* point : {&input.click, &input.drag})
        if (*point)
            (*point)->x = 2 * axis - (*point)->x;
}

} // namespace petka
