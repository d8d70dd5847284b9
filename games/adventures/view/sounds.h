#pragma once

#include "common/audio/mixer.h"
#include "games/adventures/model/round.h"

namespace petka::adventures {

/// The sound of each event, in the style of an arcade shooter with tearing paper and a school bell.
inline Effect soundOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Fired: return {{Timbre::Buzz, 760, 260, 70, 0.1}};
    case Event::Kind::Struck: return {{Timbre::Noise, 1400, 500, 50, 0.25}};
    case Event::Kind::Killed:
        return {{Timbre::Noise, 5000, 1200, 170, 0.25}, {Timbre::Bell, 660, 990, 110, 0.14}};
    case Event::Kind::Hurt: return {{Timbre::Buzz, 190, 70, 260, 0.45}};
    case Event::Kind::Drank: return tune(Timbre::Sine, 587, {0, 5, 9}, 55, 0.3);
    case Event::Kind::PenFired: return {{Timbre::Sine, 900, 300, 90, 0.22}};
    case Event::Kind::Parried: return {{Timbre::Bell, 1480, 1400, 200, 0.3}};
    case Event::Kind::Upgraded: return tune(Timbre::Square, 523, {0, 4, 7, 12}, 55, 0.16);
    case Event::Kind::WaveCleared:
    case Event::Kind::ExitOpened: return tune(Timbre::Bell, 1175, {0, 0, 0, 0, 0, 0}, 65, 0.16);
    case Event::Kind::Entered: return tune(Timbre::Bell, 392, {0, 7, 12}, 100);
    case Event::Kind::Signalled: return {{Timbre::Square, 180, 620, 800, 0.16}};
    case Event::Kind::Volley: return {{Timbre::Buzz, 420, 110, 240, 0.3}};
    case Event::Kind::Won: return tune(Timbre::Buzz, 392, {0, 0, 5, 9, 12, 17}, 120, 0.22);
    case Event::Kind::Lost: return tune(Timbre::Buzz, 220, {0, -2, -5, -12}, 190, 0.26);
    }
    return {};
}

} // namespace petka::adventures
