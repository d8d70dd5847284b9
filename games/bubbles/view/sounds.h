#pragma once

#include "common/audio/mixer.h"
#include "games/bubbles/model/round.h"

namespace petka::bubbles {

/// The sound of each event, in the style of a fairground: a toy gun, sharp pops and a ticking clock.
inline Effect soundOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Shot: return {{Timbre::Sine, 1300, 500, 80, 0.25}};
    case Event::Kind::Popped:
        return {{Timbre::Noise, 6000, 900, 70, 0.45, 15},
                {Timbre::Sine, 330.0 * event.combo, 120.0 * event.combo, 70, 0.4, 15}};
    case Event::Kind::Dented:
        return {{Timbre::Bell, 1760, 1660, 140, 0.25}, {Timbre::Noise, 4000, 2500, 30, 0.2}};
    case Event::Kind::NextWave: return tune(Timbre::Bell, 659, {0, 5, 9}, 80);
    case Event::Kind::LowSecond: return {{Timbre::Bell, 990, 990, 45, 0.13}};
    case Event::Kind::Won: return tune(Timbre::Bell, 523, {0, 4, 7, 4, 7, 12}, 90);
    case Event::Kind::TimeUp: return tune(Timbre::Buzz, 294, {0, -1, -2, -3}, 170, 0.2);
    }
    return {};
}

} // namespace petka::bubbles
