#pragma once

#include "common/audio/mixer.h"
#include "games/eat/model/event.h"

namespace petka::eat {

inline Effect soundOf(const Event& event) {
    const double hz = 200 + 5000 / (event.ball.radius.real() + 5);
    switch (event.kind) {
    case Event::Kind::Ate:
        return {{Timbre::Sine, hz, 2 * hz, 90, 0.4}, {Timbre::Sine, 1.5 * hz, 2.6 * hz, 60, 0.15, 50}};
    case Event::Kind::Outgrew: return {{Timbre::Bell, 1320, 1320, 160, 0.05, 80}};
    case Event::Kind::Spared:
    case Event::Kind::YoungBitten:
    case Event::Kind::Eaten: return {{Timbre::Noise, 1800, 200, 220, 0.4}, {Timbre::Sine, 420, 60, 600, 0.5}};
    case Event::Kind::NextGame:
    case Event::Kind::NextStage: return tune(Timbre::Sine, 330, {0, 7, 12}, 80, 0.3);
    case Event::Kind::Won: return tune(Timbre::Sine, 440, {0, 4, 7, 12, 16}, 90, 0.35);
    case Event::Kind::Dashed: return {{Timbre::Noise, 500, 2400, 200, 0.18}};
    case Event::Kind::Jumped:
        return {{Timbre::Sine, 900, 180, 140, 0.25}, {Timbre::Sine, 180, 1200, 200, 0.25, 130}};
    case Event::Kind::Frenzy: return tune(Timbre::Bell, 660, {0, 7}, 60, 0.12);
    case Event::Kind::Poisoned: return {{Timbre::Buzz, 320, 110, 420, 0.2}};
    case Event::Kind::Clinked: return {{Timbre::Bell, 1900, 1700, 70, 0.18}};
    case Event::Kind::Split:
        return {{Timbre::Sine, 500, 900, 50, 0.25}, {Timbre::Sine, 600, 1100, 50, 0.25, 60}};
    case Event::Kind::Snapped: return {{Timbre::Sine, hz, 1.5 * hz, 50, 0.04}};
    case Event::Kind::Warned: return {{Timbre::Square, hz / 2, hz, 260, 0.08}};
    case Event::Kind::Struck: return {{Timbre::Noise, 900, 250, 260, 0.16}};
    case Event::Kind::Inked: return {{Timbre::Noise, 400, 150, 160, 0.16}};
    case Event::Kind::LowSecond: return {{Timbre::Bell, 990, 990, 70, 0.12}};
    case Event::Kind::OutgrewKind: return tune(Timbre::Bell, 523, {0, 4, 7, 12}, 70, 0.2);
    case Event::Kind::Dazed:
        return {{Timbre::Sine, 160, 60, 220, 0.5}, {Timbre::Bell, 1500, 1200, 300, 0.12, 90}};
    case Event::Kind::Swallowed:
    case Event::Kind::Wounded:
        return {{Timbre::Noise, 2400, 500, 110, 0.35}, {Timbre::Sine, 130, 420, 240, 0.5, 60}};
    case Event::Kind::Beaten:
        return {{Timbre::Noise, 2000, 120, 900, 0.4}, {Timbre::Buzz, 220, 50, 1200, 0.25}};
    case Event::Kind::Shielded:
        return {{Timbre::Bell, 900, 500, 160, 0.3}, {Timbre::Noise, 3000, 900, 120, 0.25}};
    case Event::Kind::Licked: return {{Timbre::Sine, 300, 1100, 70, 0.14}};
    case Event::Kind::Sparked: return {{Timbre::Buzz, 900, 1500, 180, 0.14}};
    case Event::Kind::Offered: return tune(Timbre::Bell, 660, {0, 5, 9}, 90, 0.2);
    case Event::Kind::Pointed: return {{Timbre::Sine, 760, 760, 40, 0.12}};
    case Event::Kind::Mutated: return tune(Timbre::Sine, 392, {0, 7, 12, 19}, 60, 0.3);
    case Event::Kind::GiantCame: return tune(Timbre::Buzz, 98, {0, 1, 0, 1}, 200, 0.22);
    case Event::Kind::NextRealm:
        return {{Timbre::Sine, 900, 110, 1800, 0.25}, {Timbre::Noise, 2600, 300, 1600, 0.1}};
    case Event::Kind::Bumped: return {{Timbre::Sine, 180, 320, 110, 0.35}};
    case Event::Kind::Treat: return {{Timbre::Bell, 1560, 1560, 110, 0.08}};
    case Event::Kind::GameOver: return tune(Timbre::Sine, 440, {0, 4, 7}, 110, 0.3);
    case Event::Kind::Lost:
    case Event::Kind::TimeUp: return tune(Timbre::Sine, 392, {0, -3, -7}, 150, 0.3);
    }
    return {};
}

} // namespace petka::eat
