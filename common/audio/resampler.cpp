#include "common/audio/resampler.h"

#include <utility>

namespace petka {

void Resampler::render(std::span<Frame> frames) {
    for (Frame& frame : frames) {
        for (phase_ += Mixer::kSamplesPerSecond; phase_ >= framesPerSecond_; phase_ -= framesPerSecond_)
            earlier_ = std::exchange(later_, nextFrame());
        const float share = static_cast<float>(phase_) / static_cast<float>(framesPerSecond_);
        frame = {earlier_.left + (later_.left - earlier_.left) * share,
                 earlier_.right + (later_.right - earlier_.right) * share};
    }
}

Resampler::Frame Resampler::nextFrame() {
    constexpr float kFullScale = 32'768;
    if (used_ == block_.size()) {
        mixer_.render(block_);
        used_ = 0;
    }
    const Mixer::Frame mixed = block_[used_++];
    return {static_cast<float>(mixed.left) / kFullScale, static_cast<float>(mixed.right) / kFullScale};
}

} // namespace petka
