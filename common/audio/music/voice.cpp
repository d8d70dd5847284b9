#include "common/audio/music/voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace petka::music {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;
/// Higher partials are dropped. The limit is well below half the sample rate, to allow for vibrato.
constexpr float kHighestHz = 14'000;
constexpr float kInaudible = 0.001F;
constexpr float kVibratoHz = 5.2F;
constexpr float kVibratoOnsetSeconds = 0.4F;
constexpr float kBendSeconds = 0.025F;

float fadeOver(float seconds, const Partial& partial) {
    return partial.fadeSeconds > 0 ? std::exp(-seconds / partial.fadeSeconds) : 1;
}

} // namespace

Voice::Voice(const Instrument& instrument, float hz, float gain, float seconds, std::uint32_t seed)
    : instrument_(&instrument), hz_(hz), gain_(gain), seconds_(seconds), noiseBits_(seed) {
    for (std::size_t index = 0; index < kPartials; ++index)
        x_[index] = instrument.partials[index].ratio * hz < kHighestHz ? instrument.partials[index].gain : 0;
}

void Voice::retune() {
    const float vibrato = instrument_->vibrato * std::min(1.0F, age_ / kVibratoOnsetSeconds) *
                          std::sin(kFullTurn * kVibratoHz * age_);
    const float hz = hz_ * (1 + vibrato + instrument_->bend * std::exp(-age_ / kBendSeconds));
    for (std::size_t index = 0; index < kPartials && instrument_->partials[index].ratio > 0; ++index) {
        const Partial& partial = instrument_->partials[index];
        const float turn = kFullTurn * hz * partial.ratio / kSamplesPerSecond;
        const float fade = fadeOver(1.0F / kSamplesPerSecond, partial);
        turnX_[index] = fade * std::cos(turn);
        turnY_[index] = fade * std::sin(turn);
    }
}

void Voice::addNoise(Block& sound) {
    const float gain = instrument_->noise.gain * fadeOver(age_, instrument_->noise);
    if (gain < kInaudible)
        return;
    const float follow = 1 - std::exp(-kFullTurn * instrument_->noise.ratio / kSamplesPerSecond);
    for (float& sample : sound) {
        noiseBits_ = noiseBits_ * 1'664'525U + 1'013'904'223U;
        const float white = static_cast<float>(noiseBits_ >> 8U) / (1U << 23U) - 1;
        noise_[0] += follow * (white - noise_[0]);
        noise_[1] += follow * (noise_[0] - noise_[1]);
        sample += 2 * gain * noise_[1];
    }
}

void Voice::addTo(Block& block) {
    if (age_ == 0 || instrument_->vibrato != 0 || instrument_->bend != 0)
        retune();
    // Local copies let the compiler keep the partials in registers, and vectorise their rotation.
    Partials x = x_;
    Partials y = y_;
    const Partials turnX = turnX_;
    const Partials turnY = turnY_;
    Block sound{};
    for (float& sample : sound) {
        for (std::size_t index = 0; index < kPartials; ++index) {
            const float turned = x[index] * turnX[index] - y[index] * turnY[index];
            y[index] = x[index] * turnY[index] + y[index] * turnX[index];
            x[index] = turned;
        }
        sample = ((y[0] + y[1]) + (y[2] + y[3])) + ((y[4] + y[5]) + (y[6] + y[7]));
    }
    addNoise(sound);
    // A partial that has died away is zeroed, since denormal numbers are very slow.
    for (std::size_t index = 0; index < kPartials; ++index) {
        const bool heard = std::abs(x[index]) + std::abs(y[index]) > kInaudible / 10;
        x_[index] = heard ? x[index] : 0;
        y_[index] = heard ? y[index] : 0;
    }

    age_ += kBlockSeconds;
    const float envelope = std::min(1.0F, std::min(age_, seconds_) / instrument_->attackSeconds) *
                           std::exp(-std::max(0.0F, age_ - seconds_) / instrument_->releaseSeconds);
    ended_ = age_ > seconds_ && envelope < 10 * kInaudible;
    const float next = ended_ ? 0 : gain_ * envelope;
    const float slope = (next - level_) / kBlockSamples;
    for (int index = 0; index < kBlockSamples; ++index)
        block[index] += sound[index] * (level_ + slope * static_cast<float>(index));
    level_ = next;
}

} // namespace petka::music
