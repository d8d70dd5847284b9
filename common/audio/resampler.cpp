#include "common/audio/resampler.h"

#include <utility>

namespace petka {

void Resampler::render(std::span<Frame> frames) {
    for (Frame& frame : frames) {
        for (phase_ += Mixer::kSamplesPerSecond; phase_ >= framesPerSecond_; phase_ -= framesPerSecond_)
            earlier_ = std::exchange(later_, nextSample());
        const float share = static_cast<float>(phase_) / static_cast<float>(framesPerSecond_);
        const float sample = earlier_ + (later_ - earlier_) * share;
        frame = {sample, sample};
    }
}

float Resampler::nextSample() {
    constexpr float kFullScale = 32'768;
    if (used_ == block_.size()) {
        mixer_.render(block_);
        used_ = 0;
    }
    return static_cast<float>(block_[used_++]) / kFullScale;
}

} // namespace petka
