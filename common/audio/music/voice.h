#pragma once

#include "common/audio/music/instruments.h"

#include <cstdint>

namespace petka::music {

inline constexpr int kSamplesPerSecond = 44'100;
/// Note starts, pitches and levels are computed once per block of this many samples.
inline constexpr int kBlockSamples = 63;
inline constexpr float kBlockSeconds = static_cast<float>(kBlockSamples) / kSamplesPerSecond;
using Block = std::array<float, kBlockSamples>;

/// Synthesises one note as a sum of sine waves, one for each partial of the instrument that would not alias.
class Voice {
public:
    Voice(const Instrument& instrument, float hz, float gain, float seconds, std::uint32_t seed);

    void addTo(Block& block);
    bool ended() const { return ended_; }

private:
    using Partials = std::array<float, kPartials>;

    void retune();
    void addNoise(Block& sound);

    const Instrument* instrument_;
    float hz_;
    float gain_;
    float seconds_;
    float age_ = 0;
    float level_ = 0;
    bool ended_ = false;
    Partials x_{};
    Partials y_{};
    Partials turnX_{};
    Partials turnY_{};
    std::uint32_t noiseBits_;
    std::array<float, 2> noise_{};
};

} // namespace petka::music
