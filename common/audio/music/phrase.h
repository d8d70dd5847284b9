#pragma once

#include "common/core/stage/stage.h"

/// One line of a tune's notes. See docs/music.md.
namespace petka::music {

struct Sign {
    double start = 0; ///< in pulses, as is the length
    double length = 0;
    char letter = 0;
    int octaves = 0; ///< above the usual
};

struct Phrase {
    int bars = 0;
    std::vector<Sign> signs; ///< with no rests
};

/// `letters` are those that this part may use. Throws StageError.
Phrase readPhrase(const StageLine& line, int pulsesInBar, std::string_view letters);

} // namespace petka::music
