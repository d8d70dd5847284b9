#pragma once

#include "common/core/stage/stage.h"

/// The parser of one text line of notes in a tune's file. See docs/music.md.
namespace petka::music {

struct WrittenNote {
    double start = 0; ///< `start` and `length` are in pulses, the unit of the tune's tempo.
    double length = 0;
    char letter = 0;
    int octaves = 0; ///< Octaves above the instrument's usual register: -1, 0 or 1.
};

struct Phrase {
    int bars = 0;
    std::vector<WrittenNote> notes; ///< The notes that sound. A rest is only a gap between them.
};

/// Parses a line of notes that may use only the note letters in `letters`. Throws StageError if it is faulty.
Phrase readPhrase(const StageLine& line, int pulsesInBar, std::string_view letters);

} // namespace petka::music
