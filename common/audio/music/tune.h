#pragma once

#include "common/audio/music/instruments.h"

#include <vector>

/// The parser of a tune's text. See docs/music.md.
namespace petka::music {

inline constexpr std::size_t kLargestTuneBytes = 20'000;

enum class Part { Melody, Harmony, Bass, Drums };

struct Note {
    double start = 0; ///< `start` and `length` are in pulses, the unit of the tune's tempo.
    double length = 0;
    Part part = Part::Melody;
    const Instrument* instrument = nullptr;
    float hz = 0;
    float gain = 0;
};

struct Tune {
    int pulsesPerMinute = 0;
    int pulses = 0;          ///< The length of the tune in pulses, after which it repeats.
    int sections = 0;        ///< How many named sections the tune has, not counting repeats.
    std::vector<Note> notes; ///< The notes are sorted by their start.

    double seconds() const { return 60.0 * pulses / pulsesPerMinute; }
};

/// Parses a tune's text. Throws StageError, which names the faulty line.
Tune readTune(std::string_view text);

} // namespace petka::music
