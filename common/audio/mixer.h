#pragma once

#include "common/audio/music/sequencer.h"
#include "common/core/maths/random.h"

#include <span>
#include <vector>

namespace petka {

enum class Timbre { Sine, Bell, Square, Buzz, Noise };

/// One note: it starts at full strength, slides in pitch, and fades to nothing at its end.
struct Tone {
    Timbre timbre;
    double fromHz;
    double toHz;
    int ms;
    double gain = 0.3;
    int delayMs = 0;
};

/// A sound effect is a few notes, synthesised as they play; there are no sound files.
using Effect = std::vector<Tone>;

/// Builds a jingle from pitches in semitones above `rootHz`, with the last note held longer than the others.
Effect tune(Timbre timbre, double rootHz, std::initializer_list<int> semitones, int msApart,
            double gain = 0.25);

/// Returns the note for a link of a chain, counted from 1. Each is a step higher, for two octaves.
Tone chainNote(int link, int delayMs = 0);

/// Mixes sound effects and the music into one stereo stream that never clips.
class Mixer {
public:
    static constexpr int kSamplesPerSecond = music::kSamplesPerSecond;

    struct Frame {
        std::int16_t left = 0;
        std::int16_t right = 0;
    };

    /// `volume` runs from 0 to 1, and `pan` from -1 (left) to 1 (right).
    void play(const Effect& effect, double volume, double pan = 0);
    music::Sequencer& music() { return music_; }
    bool silent() const { return voices_.empty() && music_.silent(); }
    void render(std::span<Frame> frames);

private:
    struct Voice {
        Tone tone;
        int position; ///< the samples played so far; negative during the tone's delay
        int length;
        double leftGain;
        double rightGain;
        double phase = 0;
        double noise = 0;
    };

    double nextSample(Voice& voice);

    std::vector<Voice> voices_;
    music::Sequencer music_;
    std::vector<float> musicMiddle_;
    std::vector<float> musicSide_;
    Random random_{0, Stream::Decoration};
};

} // namespace petka
