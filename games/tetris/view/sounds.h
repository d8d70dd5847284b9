#pragma once

#include "common/audio/mixer.h"
#include "games/tetris/model/event.h"

namespace petka::tetris {

/// Returns the event's sound, in an old console's style.
inline Effect soundOf(const Event& event) {
    switch (event.kind) {
    case Event::Kind::Moved: return {{Timbre::Square, 330, 330, 25, 0.07}};
    case Event::Kind::Turned: return {{Timbre::Square, 520, 700, 45, 0.09}};
    case Event::Kind::Dropped: return {{Timbre::Noise, 2500, 300, 80, 0.18}};
    case Event::Kind::Locked:
        return {{Timbre::Square, 150, 90, 80, 0.18}, {Timbre::Sine, 110, 50, 110, 0.25}};
    case Event::Kind::Picked: return {{Timbre::Bell, 880, 880, 120, 0.2}};
    case Event::Kind::LevelUp: return {{Timbre::Square, 520, 1560, 300, 0.12, 250}};
    case Event::Kind::Over: return tune(Timbre::Square, 392, {0, -4, -7, -12}, 150, 0.18);
    case Event::Kind::TakenBack:
    case Event::Kind::Held: return {{Timbre::Square, 700, 440, 70, 0.1}};
    case Event::Kind::Combo: return {chainNote(event.count), chainNote(event.count + 2, 70)};
    case Event::Kind::Coins: return tune(Timbre::Bell, 1320, {0, 5}, 70, 0.2);
    case Event::Kind::Sent: return {{Timbre::Noise, 400, 3000, 220, 0.16}};
    case Event::Kind::Warned: return tune(Timbre::Square, 220, {0, 0}, 90, 0.12);
    case Event::Kind::Rose: return {{Timbre::Square, 70, 130, 180, 0.24}};
    case Event::Kind::Won: return tune(Timbre::Square, 523, {0, 4, 7, 12, 7, 12}, 90, 0.16);
    case Event::Kind::NextGame:
    case Event::Kind::Swapped: return tune(Timbre::Square, 392, {0, 7, 0, 7, 12}, 80, 0.14);
    case Event::Kind::Cleared: break;
    }
    Effect notes = tune(Timbre::Square, 523, {0, 4, 7, 12, 16}, 60, 0.16);
    notes.resize(event.rows.size() + 1, notes.front());
    if (event.rows.size() == 4)
        notes.insert(notes.end(), {{Timbre::Sine, 140, 40, 420, 0.4},
                                   {Timbre::Noise, 600, 6000, 380, 0.14},
                                   {Timbre::Bell, 2093, 2093, 600, 0.14, 300}});
    return notes;
}

} // namespace petka::tetris
