#include "common/audio/resampler.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

TEST(Resampler, AToneKeepsItsPitchLengthAndSideAtEitherRate) {
    for (const int rate : {44'100, 48'000}) {
        Mixer mixer;
        mixer.play({{Timbre::Sine, 440, 440, 500}}, 1, -1);
        std::vector<Resampler::Frame> frames(rate);
        Resampler(mixer, rate).render(frames);
        int cycles = 0;
        int lastSounding = 0;
        for (int index = 1; index < rate; ++index) {
            ASSERT_EQ(frames[index].right, 0);
            cycles += frames[index - 1].left <= 0 && frames[index].left > 0 ? 1 : 0;
            lastSounding = frames[index].left != 0 ? index : lastSounding;
        }
        EXPECT_NEAR(cycles, 220, 1);
        EXPECT_NEAR(1000.0 * lastSounding / rate, 500, 1);
    }
}

} // namespace
} // namespace petka
