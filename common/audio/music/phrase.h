#pragma once

#include "common/core/stage/stage.h"

/// One line of a tune's notes. See docs/music.md.
namespace petka::music {

struct WrittenNote {
    double start = 0; ///< `start` and `length` are in pulses.
    double length = 0;
    char letter = 0;
    int octaves = 0; ///< The shift from the part's own octave: -1, 0 or 1.
};

struct Phrase {
    int bars = 0;
    std::vector<WrittenNote> notes; ///< Rests are left out.
};

/// `letters` lists the note letters that the line may use. Throws StageError.
Phrase readPhrase(const StageLine& line, int pulsesInBar, std::string_view letters);

} // namespace petka::music
