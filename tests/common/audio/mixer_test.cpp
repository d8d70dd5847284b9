#include "common/audio/mixer.h"
#include "tests/common/audio/tunes.h"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

namespace petka {
namespace {

struct Channels {
    std::vector<std::int16_t> left;
    std::vector<std::int16_t> right;
};

Channels renderChannels(Mixer& mixer, int length) {
    std::vector<Mixer::Frame> frames(length);
    mixer.render(frames);
    Channels channels;
    for (const Mixer::Frame frame : frames) {
        channels.left.push_back(frame.left);
        channels.right.push_back(frame.right);
    }
    return channels;
}

TEST(Mixer, AnEffectLastsItsLengthAndAHeapOfThemNeverClips) {
    for (const int copies : {1, 100}) {
        Mixer mixer;
        for (int copy = 0; copy < copies; ++copy)
            mixer.play({{Timbre::Square, 440, 440, 100, 0.5}}, 1);
        const std::vector<std::int16_t> samples = renderChannels(mixer, Mixer::kSamplesPerSecond / 10).left;
        const std::vector<std::int16_t> after = renderChannels(mixer, 100).left;
        EXPECT_GT(std::ranges::max(std::span(samples).last(400)), 0);
        EXPECT_LT(std::ranges::min(std::span(samples).last(4)), 0);
        EXPECT_EQ(after, std::vector<std::int16_t>(100));
        EXPECT_GT(std::ranges::max(samples), 8000);
        EXPECT_LE(std::ranges::max(samples), 30'000);
    }
}

TEST(Mixer, APanSharesAnEffectBetweenTheChannelsAndKeepsItsPower) {
    const auto powersAt = [](double pan) {
        Mixer mixer;
        mixer.play({{Timbre::Sine, 440, 440, 100, 0.1}}, 1, pan);
        const auto [left, right] = renderChannels(mixer, Mixer::kSamplesPerSecond / 10);
        return std::pair{std::inner_product(left.begin(), left.end(), left.begin(), 0.0),
                         std::inner_product(right.begin(), right.end(), right.begin(), 0.0)};
    };
    const double centred = powersAt(0).first;
    EXPECT_EQ(powersAt(0).second, centred);
    EXPECT_EQ(powersAt(-1).second, 0);
    EXPECT_EQ(powersAt(1).first, 0);
    Random random(1);
    for (int trial = 0; trial < 20; ++trial) {
        const double pan = random.between(-100, 100) / 100.0;
        const auto [left, right] = powersAt(pan);
        EXPECT_NEAR(left / centred, 1 - pan, 0.02) << pan;
        EXPECT_NEAR(right / centred, 1 + pan, 0.02) << pan;
    }
}

TEST(Mixer, TheMusicIsInStereoUnlessItsWidthIsZero) {
    for (const float width : {0.0F, 1.0F}) {
        Mixer mixer;
        mixer.music().follow({.tune = test::allTunes().at("honey"), .volume = 1, .width = width});
        const auto [left, right] = renderChannels(mixer, Mixer::kSamplesPerSecond);
        EXPECT_GT(std::ranges::max(left), 100);
        EXPECT_EQ(left == right, width == 0);
    }
}

} // namespace
} // namespace petka
