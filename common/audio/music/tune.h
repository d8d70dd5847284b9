#pragma once

#include "common/audio/music/instruments.h"

#include <vector>

/// The parser of a tune's text. See docs/music.md.
namespace petka::music {

inline constexpr std::size_t kLargestTuneBytes = 20'000;

enum class Part { Melody, Harmony, Bass, Drums };

/// Beside its written parts a tune has two layers for tense play: driving drums, and then a descant.
inline constexpr int kExtraLayers = 2;

struct Note {
    double start = 0; ///< `start` and `length` are in pulses, the unit of the tune's tempo.
    double length = 0;
    Part part = Part::Melody;
    const Instrument* instrument = nullptr;
    float hz = 0;
    float gain = 0;
    float pan = 0; ///< From -1 (left) to 1 (right).
    int layer = 0; ///< 0 for a written note, or else the number of its extra layer.
};

struct Tune {
    int pulsesPerMinute = 0;
    int pulsesInBar = 0;
    int pulses = 0;          ///< The length of the tune in pulses, after which it repeats.
    int sections = 0;        ///< How many named sections the tune has, not counting repeats.
    std::vector<Note> notes; ///< The notes are sorted by their start.

    double seconds() const { return 60.0 * pulses / pulsesPerMinute; }
};

/// Parses a tune's text. Throws StageError, which names the faulty line.
Tune readTune(std::string_view text);

} // namespace petka::music
