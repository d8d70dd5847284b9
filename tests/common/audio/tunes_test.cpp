// Nobody has listened to the music, so these tests measure it.
#include "common/audio/mixer.h"
#include "common/core/stage/stage.h"
#include "tests/common/audio/tunes.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

#include <gtest/gtest.h>

namespace petka::music {
namespace {

using Samples = std::vector<float>;

const std::string kTuneHead =
    "tempo: 120\nmetre: 3+2\nkey: A\nscale: minor\nlevel: 100\nlead: kaval\nbacking: harp\n"
    "harmony: .----\nbass: .----\ndrums: .----\nform: a\n";

Samples played(Sequencer& sequencer, double seconds) {
    Samples samples(static_cast<std::size_t>(seconds * kSamplesPerSecond));
    sequencer.addTo(samples);
    return samples;
}

double loudnessOf(std::span<const float> samples) {
    return std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                     static_cast<double>(samples.size()));
}

/// A click is a sudden change of slope.
float sharpestKinkIn(std::span<const float> samples) {
    float sharpest = 0;
    for (std::size_t index = 2; index < samples.size(); ++index)
        sharpest = std::max(sharpest, std::abs(samples[index] - 2 * samples[index - 1] + samples[index - 2]));
    return sharpest;
}

/// The strength of one frequency, through a Hann window.
double strengthAt(double hz, std::span<const float> samples) {
    double across = 0;
    double along = 0;
    const auto count = static_cast<double>(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double turns = 2 * std::numbers::pi * static_cast<double>(index);
        const double weighted = samples[index] * (1 - std::cos(turns / count));
        across += weighted * std::sin(turns * hz / kSamplesPerSecond);
        along += weighted * std::cos(turns * hz / kSamplesPerSecond);
    }
    return 2 * std::hypot(across, along) / count;
}

std::string tuneFaultOf(const std::string& text) {
    try {
        readTune(text);
        return {};
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

TEST(Tunes, NotesHaveTheirPitchesAndShareTheirWordsPulses) {
    const Tune tune = readTune(kTuneHead + "a.melody: 1- 35 .1'- | 5,----\na.chords: 1 4\na.bass: 1----");
    std::vector<std::array<int, 3>> notes;
    notes.reserve(tune.notes.size());
    for (const Note& note : tune.notes)
        if (note.layer == 0)
            notes.push_back({static_cast<int>(2 * note.start), static_cast<int>(2 * note.length),
                             static_cast<int>(std::lround(note.hz))});
    EXPECT_EQ(
        notes,
        (std::vector<std::array<int, 3>>{
            {0, 4, 440}, {0, 10, 110}, {4, 1, 523}, {5, 1, 659}, {8, 2, 880}, {10, 10, 330}, {10, 10, 147}}));
    EXPECT_EQ(tune.seconds(), 5);
}

TEST(Tunes, ABadLineIsNamed) {
    EXPECT_EQ(tuneFaultOf(kTuneHead + "a.melody: 1---- | 1---\na.chords: 1 1"),
              "12: bar 2 is not as long as the metre");
    EXPECT_EQ(tuneFaultOf(kTuneHead + "a.melody: 8----\na.chords: 1"),
              "12: a note here is a dot or one of 1234567");
    EXPECT_EQ(tuneFaultOf(kTuneHead + "a.melody: -----\na.chords: 1"), "12: a word has one to four notes");
    EXPECT_EQ(tuneFaultOf(kTuneHead + "a.melody: 1----\na.chords: 1 1"),
              "13: expected a chord for each bar of the melody");
    EXPECT_EQ(tuneFaultOf(std::string(kLargestTuneBytes + 1, '#')), "1: a tune is at most 20,000 bytes");
}

TEST(Tunes, EachLastsAMinuteAndHasThreeSectionsAndFourParts) {
    for (const auto& [name, tune] : test::allTunes()) {
        std::set<Part> parts;
        for (const Note& note : tune->notes)
            parts.insert(note.part);
        EXPECT_GE(tune->seconds(), 60) << name;
        EXPECT_GE(tune->sections, 3) << name;
        EXPECT_EQ(parts.size(), 4U) << name;
    }
}

TEST(Tunes, AVoiceHasItsPitchNoAliasesAndEndsInSilence) {
    constexpr float kHz = 4500; // its fifth and higher partials lie above half the sample rate
    for (Instrument instrument : instruments()) {
        instrument.noise = {};
        instrument.vibrato = instrument.bend = 0;
        Samples samples;
        for (Voice voice(instrument, kHz, 1, 0.2F, 1); !voice.ended();) {
            Block block{};
            voice.addTo(block);
            std::ranges::copy(block, std::back_inserter(samples));
        }
        const std::span held = std::span(samples).subspan(2000, 4096);
        for (const Partial& partial : instrument.partials) {
            if (const double alias = kSamplesPerSecond - partial.ratio * kHz;
                alias < kSamplesPerSecond / 2.0) {
                EXPECT_LT(strengthAt(alias, held), strengthAt(kHz, held) / 1000) << instrument.id;
            }
        }
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 0.001) << instrument.id;
    }
}

TEST(Tunes, ALayerComesInAtTheNextBarLine) {
    const std::shared_ptr<const Tune> tune = test::allTunes().at("pond");
    const double bar = 60.0 * tune->pulsesInBar / tune->pulsesPerMinute;
    std::array<Sequencer, 2> sequencers;
    for (Sequencer& sequencer : sequencers) {
        sequencer.follow({tune, 1});
        played(sequencer, 0.2 * bar);
    }
    sequencers[1].follow({.tune = tune, .volume = 1, .layers = kExtraLayers});
    EXPECT_EQ(played(sequencers[0], 0.78 * bar), played(sequencers[1], 0.78 * bar));
    EXPECT_GT(loudnessOf(played(sequencers[1], bar)), 1.02 * loudnessOf(played(sequencers[0], bar)));
}

TEST(Tunes, TheInstrumentsAreSpreadUnlessTheWidthIsZero) {
    for (const auto& [name, tune] : test::allTunes()) {
        for (const float width : {0.0F, 1.0F}) {
            Sequencer sequencer;
            sequencer.follow({.tune = tune, .volume = 1, .width = width});
            Samples middle(std::size_t{3} * kSamplesPerSecond);
            Samples side = middle;
            sequencer.addTo(middle, side);
            EXPECT_NEAR(loudnessOf(side) / loudnessOf(middle), 0.3 * width, 0.2 * width) << name;
        }
    }
}

TEST(Tunes, TheSequencerFadesOutWaitsAndGoesOnAtThePaceWanted) {
    const auto tunes = test::allTunes();
    Sequencer sequencer;
    sequencer.follow({tunes.at("pond"), 1});
    EXPECT_GT(loudnessOf(played(sequencer, 1)), 0.03);
    sequencer.follow({});
    EXPECT_GT(loudnessOf(played(sequencer, 0.2)), 0.01);
    played(sequencer, 0.3);
    ASSERT_TRUE(sequencer.silent());
    const double left = sequencer.position();
    EXPECT_EQ(loudnessOf(played(sequencer, 1)), 0);
    sequencer.follow({tunes.at("pond"), 1, 1.1F});
    played(sequencer, 2);
    EXPECT_NEAR(sequencer.position() - left, 2 * 1.07 * tunes.at("pond")->pulsesPerMinute / 60, 0.1);
    sequencer.follow({tunes.at("boss"), 1});
    played(sequencer, 0.5);
    EXPECT_LT(sequencer.position(), 1);
}

TEST(TunesBalance, AllAreWithinThreeDecibelsAndHaveNoGapAndNoClickAtTheLoop) {
    constexpr std::size_t kMoment = kSamplesPerSecond / 20;
    std::vector<double> decibels;
    for (const auto& [name, tune] : test::allTunes()) {
        Sequencer sequencer;
        sequencer.follow({tune, 1});
        const Samples samples = played(sequencer, tune->seconds() + 1);
        const std::span all(samples);
        const auto loop = static_cast<std::size_t>(tune->seconds() * kSamplesPerSecond);
        decibels.push_back(20 * std::log10(loudnessOf(all)));
        EXPECT_LT(std::ranges::max(samples), 0.75) << name;
        EXPECT_LE(sharpestKinkIn(all.subspan(loop - kMoment, 2 * kMoment)),
                  sharpestKinkIn(all.first(loop - kMoment)))
            << name;
        for (std::size_t from = kMoment; from + kMoment < all.size(); from += kMoment)
            ASSERT_GT(loudnessOf(all.subspan(from, kMoment)), 0.0005) << name << " at sample " << from;
    }
    EXPECT_LT(std::ranges::max(decibels) - std::ranges::min(decibels), 3);
}

// An explosion, a hit and a fanfare at once are more than any game plays, and the volumes are at their
// highest.
TEST(TunesBalance, TheBusiestEffectsOnTopDoNotClipAndAQuietOneStandsClear) {
    for (const auto& [name, tune] : test::allTunes()) {
        Mixer mixer;
        mixer.music().follow({tune, 1, 1.18F});
        std::vector<Mixer::Frame> frames(kSamplesPerSecond / 2);
        for (int burst = 0; burst < 12; ++burst) {
            mixer.play({{Timbre::Noise, 1100, 80, 520, 0.5},
                        {Timbre::Sine, 110, 40, 380, 0.4},
                        {Timbre::Buzz, 190, 70, 260, 0.45}},
                       1);
            mixer.play(petka::tune(Timbre::Bell, 523, {0, 4, 7, 12}, 90), 1);
            mixer.render(frames);
            const auto [lowest, highest] = std::ranges::minmax(frames, {}, &Mixer::Frame::left);
            ASSERT_LT(std::max<int>(-lowest.left, highest.left), 29'900) << name;
        }
        // At its first volume the music is 6 dB or more below an effect with a gain of 0.1, which is among
        // the quietest.
        Sequencer usual;
        usual.follow({tune, 0.55F * 0.55F});
        EXPECT_LT(loudnessOf(played(usual, 10)), 0.1 / std::numbers::sqrt2 / 2) << name;
    }
}

} // namespace
} // namespace petka::music
