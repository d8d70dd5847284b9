#pragma once

#include "common/audio/mixer.h"

#include <array>

namespace petka {

/// Turns a mixer's mono samples into stereo frames at a device's rate, by linear interpolation.
class Resampler {
public:
    struct Frame {
        float left = 0;
        float right = 0;
    };

    Resampler(Mixer& mixer, int framesPerSecond) : mixer_(mixer), framesPerSecond_(framesPerSecond) {}

    void render(std::span<Frame> frames);

private:
    float nextSample();

    Mixer& mixer_;
    int framesPerSecond_;
    std::array<std::int16_t, 64> block_{};
    std::size_t used_ = block_.size(); ///< how many samples of `block_` have been taken
    float earlier_ = 0;
    float later_ = 0;
    int phase_ = 0; ///< the position between `earlier_` and `later_`, from 0 to `framesPerSecond_`
};

} // namespace petka
