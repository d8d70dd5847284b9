#pragma once

#include "common/audio/music/instruments.h"

#include <vector>

/// A tune's text, read. See docs/music.md.
namespace petka::music {

inline constexpr std::size_t kLargestTuneBytes = 20'000;

enum class Part { Melody, Harmony, Bass, Drums };

struct Note {
    double start = 0; ///< in pulses, as is the length
    double length = 0;
    Part part = Part::Melody;
    const Instrument* instrument = nullptr;
    float hz = 0;
    float gain = 0;
};

struct Tune {
    int pulsesPerMinute = 0;
    int pulses = 0;          ///< before it repeats
    int sections = 0;        ///< different ones
    std::vector<Note> notes; ///< by their starts

    double seconds() const { return 60.0 * pulses / pulsesPerMinute; }
};

/// Throws StageError, which names the line.
Tune readTune(std::string_view text);

} // namespace petka::music
