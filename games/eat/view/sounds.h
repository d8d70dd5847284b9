#pragma once

#include "common/core/mixer.h"
#include "games/eat/model/scene.h"

namespace petka::eat {

/// Round, wet gulps; a bigger ball is a deeper one.
inline Effect soundOf(const Event& event) {
    const double hz = 200 + 5000 / (event.ball.radius.real() + 5);
    switch (event.kind) {
    case Event::Kind::Ate:
        return {{Wave::Sine, hz, 2 * hz, 90, 0.4}, {Wave::Sine, 1.5 * hz, 2.6 * hz, 60, 0.15, 50}};
    case Event::Kind::Outgrew: return {{Wave::Bell, 1320, 1320, 160, 0.05, 80}};
    case Event::Kind::Eaten: return {{Wave::Noise, 1800, 200, 220, 0.4}, {Wave::Sine, 420, 60, 600, 0.5}};
    case Event::Kind::Won: return tune(Wave::Sine, 440, {0, 4, 7, 12, 16}, 90, 0.35);
    }
    return {};
}

} // namespace petka::eat
