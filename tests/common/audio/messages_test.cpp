#include "common/audio/messages.h"

#include <gtest/gtest.h>

namespace petka {
namespace {

TEST(SoundMessages, EachKindIsWrittenAsTheManualSaysAndReadsBack) {
    const std::vector<std::pair<SoundMessage, QByteArray>> cases{
        {EffectRequest{{{Timbre::Bell, 660, 440.5, 80}, {Timbre::Noise, 900, 200, 60, 0.2, 40}}, 0.5, -0.25},
         "effect 0.5 -0.25 1 660 440.5 80 0.3 0 4 900 200 60 0.2 40\n"},
        {MusicRequest{"deep-water", 0.25, 1.18, 2, 0}, "music deep-water 0.25 1.18 2 0\n"},
        {MusicRequest{}, "music  0 1 0 1\n"},
        {PlaybackReport{false, "honey", 12.5}, "playing honey 12.5\n"},
        {PlaybackReport{.resting = true}, "resting  0\n"}};
    for (const auto& [message, line] : cases) {
        EXPECT_EQ(formatSoundMessage(message), line);
        // Windows ends a line with two characters.
        for (const QByteArray& received : {line, line.chopped(1) + "\r\n"})
            EXPECT_EQ(formatSoundMessage(parseSoundMessage(received).value_or(EffectRequest{})), line);
    }
}

TEST(SoundMessages, WhatTheMixerCouldNotPlayIsRefused) {
    for (const char* line : {"",
                             "dance",
                             "effect",
                             "effect 1",
                             "effect 2 0",
                             "effect nan 0",
                             "effect 1 1.1",
                             "effect 1 -1.1",
                             "effect 1 nan",
                             "effect 1 0 0 440 440 80 0.3",
                             "effect 1 0 5 440 440 80 0.3 0",
                             "effect 1 0 0 inf 440 80 0.3 0",
                             "effect 1 0 0 440 440 99999 0.3 0",
                             "effect 1 0 0 440 440 80 0.3 -1",
                             "music honey 1",
                             "music honey 1 0 0 1",
                             "music honey 1 1 3 1",
                             "music honey 1 1 0 2",
                             "music honey 1 1 0 1 1",
                             "music ../levels/hive 1 1 0 1",
                             "playing honey -1"})
        EXPECT_FALSE(parseSoundMessage(line)) << line;
}

} // namespace
} // namespace petka
