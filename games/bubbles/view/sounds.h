#pragma once

#include "common/core/mixer.h"
#include "games/bubbles/model/round.h"

namespace petka::bubbles {

/// A fairground: a toy gun, sharp pops and a ticking clock.
inline Effect soundOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Shot: return {{Wave::Sine, 1300, 500, 80, 0.25}};
    case Event::Kind::Popped:
        return {{Wave::Noise, 6000, 900, 70, 0.45, 15}, {Wave::Sine, 330, 120, 70, 0.4, 15}};
    case Event::Kind::LowSecond: return {{Wave::Bell, 990, 990, 45, 0.13}};
    case Event::Kind::Won: return tune(Wave::Bell, 523, {0, 4, 7, 4, 7, 12}, 90);
    case Event::Kind::TimeUp: return tune(Wave::Buzz, 294, {0, -1, -2, -3}, 170, 0.2);
    }
    return {};
}

} // namespace petka::bubbles
