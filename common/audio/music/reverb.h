#pragma once

#include "common/audio/music/voice.h"

#include <vector>

namespace petka::music {

/// A Schroeder reverb that imitates a small room: four comb filters, and then two all-pass filters.
class Reverb {
public:
    void addTo(Block& block) {
        // This offset keeps fading echoes from becoming denormal numbers, which are very slow.
        constexpr float kFloor = 1e-12F;
        for (float& sample : block) {
            float wet = 0;
            for (DelayLine& comb : combs_) {
                comb.lowPassed += 0.55F * (comb.oldest() - comb.lowPassed);
                wet += comb.lowPassed;
                comb.push(sample + 0.72F * comb.lowPassed + kFloor);
            }
            for (DelayLine& allPass : allPasses_) {
                const float fed = wet + 0.5F * allPass.oldest();
                wet = allPass.oldest() - 0.5F * fed;
                allPass.push(fed);
            }
            sample += 0.08F * wet;
        }
    }

private:
    struct DelayLine {
        explicit DelayLine(std::size_t length) : samples(length) {}

        float oldest() const { return samples[index]; }
        void push(float sample) {
            samples[index] = sample;
            index = index + 1 == samples.size() ? 0 : index + 1;
        }

        std::vector<float> samples;
        std::size_t index = 0;
        float lowPassed = 0;
    };

    // The delays are prime numbers of samples, so that no pitch rings more than another.
    std::array<DelayLine, 4> combs_{DelayLine(1301), DelayLine(1559), DelayLine(1787), DelayLine(2003)};
    std::array<DelayLine, 2> allPasses_{DelayLine(223), DelayLine(557)};
};

} // namespace petka::music
