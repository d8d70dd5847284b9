#pragma once

#include "common/audio/mixer.h"

#include <array>

namespace petka {

/// Converts a mixer's frames to a device's rate, by linear interpolation.
class Resampler {
public:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    Resampler(Mixer& mixer, int framesPerSecond) : mixer_(mixer), framesPerSecond_(framesPerSecond) {}

    void render(std::span<Frame> frames);

private:
    Frame nextFrame();

    Mixer& mixer_;
    int framesPerSecond_;
    std::array<Mixer::Frame, 64> block_{};
    std::size_t used_ = block_.size(); ///< how many frames of `block_` have been taken
    Frame earlier_;
    Frame later_;
    int phase_ = 0; ///< the position between `earlier_` and `later_`, from 0 to `framesPerSecond_`
};

} // namespace petka
