#include "common/audio/mixer.h"

#include <algorithm>

#include <gtest/gtest.h>

namespace petka {
namespace {

TEST(Mixer, AnEffectLastsItsLengthAndAHeapOfThemNeverClips) {
    for (const int copies : {1, 100}) {
        Mixer mixer;
        for (int copy = 0; copy < copies; ++copy)
            mixer.play({{Timbre::Square, 440, 440, 100, 0.5}}, 1);
        std::vector<std::int16_t> samples(Mixer::kSamplesPerSecond / 10);
        std::vector<std::int16_t> after(100);
        mixer.render(samples);
        mixer.render(after);
        EXPECT_GT(std::ranges::max(std::span(samples).last(400)), 0);
        EXPECT_LT(std::ranges::min(std::span(samples).last(4)), 0);
        EXPECT_EQ(after, std::vector<std::int16_t>(100));
        EXPECT_GT(std::ranges::max(samples), 8000);
        EXPECT_LE(std::ranges::max(samples), 30'000);
    }
}

} // namespace
} // namespace petka
