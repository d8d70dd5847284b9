#pragma once

#include "common/audio/mixer.h"

namespace petka::hive {

enum class Cue { Taken, Dropped, Returned, Refused, HintReady, Won, Painted };

inline Effect soundOf(Cue cue) {
    switch (cue) {
    case Cue::Taken: return {{Timbre::Buzz, 190, 250, 170, 0.12}};
    case Cue::Dropped: return tune(Timbre::Bell, 392, {0, 4, 7, 9}, 55, 0.16);
    case Cue::Returned: return {{Timbre::Sine, 520, 300, 120, 0.2}};
    case Cue::Refused: return {{Timbre::Buzz, 130, 110, 150, 0.2}};
    case Cue::HintReady: return {{Timbre::Bell, 1047, 1047, 400, 0.1}};
    case Cue::Painted: return {{Timbre::Sine, 620, 700, 40, 0.1}};
    case Cue::Won: return tune(Timbre::Bell, 523, {0, 4, 7, 12, 9, 12, 16}, 100);
    }
    return {};
}

} // namespace petka::hive
