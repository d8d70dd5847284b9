#pragma once

#include "common/audio/music/voice.h"

#include <vector>

namespace petka::music {

/// The sound of a small room, by Manfred Schroeder's method: four echoes that feed back, and two that blur
/// them.
class Reverb {
public:
    void addTo(Block& block) {
        // It keeps the echoes of silence from becoming the tiniest numbers, on which arithmetic is very slow.
        constexpr float kFloor = 1e-12F;
        for (float& sample : block) {
            float wet = 0;
            for (Echo& echo : echoes_) {
                echo.dulled += 0.55F * (echo.oldest() - echo.dulled);
                wet += echo.dulled;
                echo.push(sample + 0.72F * echo.dulled + kFloor);
            }
            for (Echo& blur : blurs_) {
                const float fed = wet + 0.5F * blur.oldest();
                wet = blur.oldest() - 0.5F * fed;
                blur.push(fed);
            }
            sample += 0.08F * wet;
        }
    }

private:
    struct Echo {
        explicit Echo(std::size_t length) : samples(length) {}

        float oldest() const { return samples[place]; }
        void push(float sample) {
            samples[place] = sample;
            place = place + 1 == samples.size() ? 0 : place + 1;
        }

        std::vector<float> samples;
        std::size_t place = 0;
        float dulled = 0;
    };

    // Their lengths are primes, so that no pitch rings more than another.
    std::array<Echo, 4> echoes_{Echo(1301), Echo(1559), Echo(1787), Echo(2003)};
    std::array<Echo, 2> blurs_{Echo(223), Echo(557)};
};

} // namespace petka::music
