#pragma once

#include "common/audio/mixer.h"
#include "games/tetris/model/game.h"

namespace petka::tetris {

/// The square waves of an old console; each further row is a further note.
inline Effect soundOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Moved: return {{Timbre::Square, 330, 330, 25, 0.07}};
    case Event::Kind::Turned: return {{Timbre::Square, 520, 700, 45, 0.09}};
    case Event::Kind::Dropped: return {{Timbre::Noise, 2500, 300, 80, 0.18}};
    case Event::Kind::Locked: return {{Timbre::Square, 150, 90, 80, 0.22}};
    case Event::Kind::Picked: return {{Timbre::Bell, 880, 880, 120, 0.2}};
    case Event::Kind::LevelUp: return {{Timbre::Square, 520, 1560, 300, 0.12, 250}};
    case Event::Kind::Over: return tune(Timbre::Square, 392, {0, -4, -7, -12}, 150, 0.18);
    case Event::Kind::Swapped: return tune(Timbre::Square, 392, {0, 7, 0, 7, 12}, 80, 0.14);
    case Event::Kind::Cleared: break;
    }
    Effect notes = tune(Timbre::Square, 523, {0, 4, 7, 12, 16}, 60, 0.16);
    notes.resize(event.rows.size() + 1, notes.front());
    return notes;
}

} // namespace petka::tetris
