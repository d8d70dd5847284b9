#pragma once

#include "common/audio/mixer.h"
#include "games/eat/model/round.h"

namespace petka::eat {

/// The sound of each event. Eating is a gulp, which is deeper for a bigger ball.
inline Effect soundOf(const Event& event) {
    const double hz = 200 + 5000 / (event.ball.radius.real() + 5);
    switch (event.kind) {
    case Event::Kind::Ate:
        return {{Timbre::Sine, hz, 2 * hz, 90, 0.4}, {Timbre::Sine, 1.5 * hz, 2.6 * hz, 60, 0.15, 50}};
    case Event::Kind::Outgrew: return {{Timbre::Bell, 1320, 1320, 160, 0.05, 80}};
    case Event::Kind::Eaten: return {{Timbre::Noise, 1800, 200, 220, 0.4}, {Timbre::Sine, 420, 60, 600, 0.5}};
    case Event::Kind::NextStage: return tune(Timbre::Sine, 330, {0, 7, 12}, 80, 0.3);
    case Event::Kind::Won: return tune(Timbre::Sine, 440, {0, 4, 7, 12, 16}, 90, 0.35);
    }
    return {};
}

} // namespace petka::eat
