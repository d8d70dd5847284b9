#include "common/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace petka {
namespace {

constexpr std::size_t kMostVoices = 48;
/// A tone fades in over this many samples, since a more sudden start is heard as a click.
constexpr double kAttackSamples = 130;
constexpr double kLoudest = 30'000;

int samplesIn(int ms) {
    return ms * Mixer::kSamplesPerSecond / 1000;
}

std::int16_t limited(double sum) {
    return static_cast<std::int16_t>(kLoudest * std::tanh(sum));
}

} // namespace

Effect tune(Timbre timbre, double rootHz, std::initializer_list<int> semitones, int msApart, double gain) {
    Effect notes;
    for (const int semitone : semitones) {
        const double hz = rootHz * std::exp2(semitone / 12.0);
        notes.push_back({timbre, hz, hz, msApart * 3 / 2, gain, msApart * static_cast<int>(notes.size())});
    }
    notes.back().ms = 4 * msApart;
    return notes;
}

Tone chainNote(int link, int delayMs) {
    constexpr std::array kPentatonic{0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24};
    const double hz =
        523 * std::exp2(kPentatonic[std::clamp<std::size_t>(link, 1, kPentatonic.size()) - 1] / 12.0);
    return {Timbre::Bell, hz, hz, 170, 0.14, delayMs};
}

// The two channels' powers add up to the same at any pan, so an effect is equally loud everywhere.
void Mixer::play(const Effect& effect, double volume, double pan) {
    for (const Tone& tone : effect)
        if (voices_.size() < kMostVoices)
            voices_.push_back({tone, -samplesIn(tone.delayMs), samplesIn(tone.ms),
                               volume * std::sqrt(1 - pan), volume * std::sqrt(1 + pan)});
}

double Mixer::nextSample(Voice& voice) {
    const int position = voice.position++;
    if (position < 0 || position >= voice.length)
        return 0;
    const double done = static_cast<double>(position) / voice.length;
    const double turn =
        2 * std::numbers::pi * std::lerp(voice.tone.fromHz, voice.tone.toHz, done) / kSamplesPerSecond;
    voice.phase += turn;
    const auto partial = [&](int number) { return std::sin(number * voice.phase) / number; };
    // Each timbre sums a few partials, which is softer than a true square or saw and does not alias.
    double value = partial(1);
    switch (voice.tone.timbre) {
    case Timbre::Sine: break;
    case Timbre::Bell: value += (partial(2) * 0.6 + partial(4)) * (1 - done) * (1 - done); break;
    case Timbre::Square: value += partial(3) + partial(5); break;
    case Timbre::Buzz: value = 0.7 * (value + partial(2) + partial(3) + partial(4) + partial(5)); break;
    case Timbre::Noise:
        // For noise, the tone's pitch is the cut-off of a low-pass filter.
        voice.noise += std::min(1.0, turn) * (random_.between(-1000, 1000) / 500.0 - voice.noise);
        value = voice.noise;
        break;
    }
    return value * voice.tone.gain * std::min(1.0, position / kAttackSamples) * (1 - done);
}

void Mixer::render(std::span<Frame> frames) {
    musicMiddle_.assign(frames.size(), 0);
    musicSide_.assign(frames.size(), 0);
    music_.addTo(musicMiddle_, musicSide_);
    for (std::size_t index = 0; index < frames.size(); ++index) {
        double left = musicMiddle_[index] - musicSide_[index];
        double right = musicMiddle_[index] + musicSide_[index];
        for (Voice& voice : voices_) {
            const double sample = nextSample(voice);
            left += sample * voice.leftGain;
            right += sample * voice.rightGain;
        }
        frames[index] = {limited(left), limited(right)};
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.position >= voice.length; });
}

} // namespace petka
