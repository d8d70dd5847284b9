#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input.h"

namespace petka::human {

/// The nine combinations of direction keys: none, four straight and four diagonal.
inline constexpr std::array<Buttons, 9> kWays{{{},
                                               {Button::Left},
                                               {Button::Right},
                                               {Button::Up},
                                               {Button::Down},
                                               {Button::Left, Button::Up},
                                               {Button::Right, Button::Up},
                                               {Button::Left, Button::Down},
                                               {Button::Right, Button::Down}}};

/// A computer player's hand on the keys, which presses them no faster than a person.
class Fingers {
public:
    explicit Fingers(const Skill& skill) : pace_(skill.keySteps) {}

    /// Call once a step. Holds the `wanted` direction keys, pressing new ones only as fast as `tap` allows.
    SeatInput hold(Buttons wanted) {
        pace_.tick();
        SeatInput input;
        for (const Button key : {Button::Left, Button::Right, Button::Up, Button::Down}) {
            if (wanted.has(key) && held_.has(key))
                input.held.add(key);
            else if (wanted.has(key))
                tap(key, input);
        }
        held_ = input.held;
        return input;
    }
    /// Adds a press of `key` to `input`. Returns false and adds none if the previous press is too recent.
    bool tap(Button key, SeatInput& input) {
        const bool ready = pace_.take();
        if (ready)
            input.tap(key);
        return ready;
    }
    Buttons held() const { return held_; }

private:
    Pace pace_;
    Buttons held_;
};

} // namespace petka::human
