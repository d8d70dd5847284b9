#include "common/audio/music/instruments.h"

namespace petka::music {
namespace {

// Slightly detuned partials imitate a tambura's paired strings and an accordion's two rows of reeds.
constexpr std::array kInstruments{
    Instrument{.id = "tambura",
               .partials = {{{1, 0.5F, 0.55F},
                             {1.003F, 0.3F, 0.5F},
                             {2, 0.5F, 0.36F},
                             {3.004F, 0.42F, 0.26F},
                             {4, 0.25F, 0.19F},
                             {5.01F, 0.22F, 0.14F},
                             {7.02F, 0.14F, 0.09F},
                             {9.04F, 0.1F, 0.06F}}},
               .attackSeconds = 0.002F,
               .releaseSeconds = 0.1F,
               .noise = {5000, 0.25F, 0.008F}},
    Instrument{.id = "kaval",
               .partials = {{{1, 0.62F}, {2, 0.17F}, {3, 0.13F}, {4, 0.03F}, {5, 0.025F}}},
               .attackSeconds = 0.035F,
               .releaseSeconds = 0.05F,
               .vibrato = 0.006F,
               .bend = -0.025F,
               .noise = {2600, 0.05F}},
    Instrument{.id = "accordion",
               .partials = {{{1, 0.36F},
                             {1.005F, 0.2F},
                             {2, 0.24F},
                             {2.01F, 0.12F},
                             {3, 0.2F},
                             {4, 0.1F},
                             {5, 0.08F},
                             {6, 0.04F}}},
               .attackSeconds = 0.018F,
               .releaseSeconds = 0.035F},
    Instrument{
        .id = "zurla",
        .partials =
            {{{1, 0.26F}, {2, 0.24F}, {3, 0.3F}, {4, 0.2F}, {5, 0.16F}, {6, 0.09F}, {7, 0.06F}, {8, 0.03F}}},
        .attackSeconds = 0.014F,
        .releaseSeconds = 0.03F,
        .vibrato = 0.008F,
        .bend = -0.04F},
    Instrument{.id = "bells",
               .partials = {{{1, 0.95F, 0.7F}, {2, 0.12F, 0.4F}, {4, 0.28F, 0.16F}, {9.2F, 0.05F, 0.04F}}},
               .attackSeconds = 0.003F,
               .releaseSeconds = 0.35F},
    Instrument{
        .id = "harp",
        .partials =
            {{{1, 0.9F, 0.9F}, {2, 0.32F, 0.5F}, {3, 0.14F, 0.3F}, {4, 0.06F, 0.2F}, {5, 0.03F, 0.12F}}},
        .attackSeconds = 0.006F,
        .releaseSeconds = 0.45F},
    Instrument{
        .id = "chip",
        .partials =
            {{{1, 0.66F, 1.2F}, {3, 0.22F, 0.9F}, {5, 0.12F, 0.7F}, {7, 0.08F, 0.5F}, {9, 0.05F, 0.4F}}},
        .releaseSeconds = 0.025F},
    Instrument{.id = "hum",
               .partials = {{{1, 0.42F}, {1.004F, 0.24F}, {2, 0.14F}, {2.995F, 0.06F}, {4, 0.02F}}},
               .attackSeconds = 0.4F,
               .releaseSeconds = 0.35F},
    // The upper partials keep the bass audible on a small loudspeaker.
    Instrument{
        .id = "bass",
        .partials =
            {{{1, 0.8F, 0.9F}, {2, 0.5F, 0.5F}, {3, 0.24F, 0.3F}, {4, 0.12F, 0.16F}, {5, 0.05F, 0.1F}}},
        .attackSeconds = 0.008F,
        .releaseSeconds = 0.05F}};

constexpr std::array kDrums{
    Instrument{.id = "beater",
               .partials = {{{1, 1.3F, 0.14F}, {1.59F, 0.5F, 0.08F}, {2.3F, 0.3F, 0.05F}}},
               .attackSeconds = 0.003F,
               .releaseSeconds = 0.2F,
               .bend = 0.7F,
               .noise = {700, 0.5F, 0.02F},
               .fixedHz = 68},
    Instrument{.id = "switch",
               .partials = {{{1, 0.3F, 0.025F}, {1.59F, 0.2F, 0.02F}, {2.65F, 0.12F, 0.012F}}},
               .attackSeconds = 0.001F,
               .releaseSeconds = 0.05F,
               .noise = {5000, 0.42F, 0.022F},
               .fixedHz = 390},
    Instrument{.id = "shaker",
               .attackSeconds = 0.012F,
               .releaseSeconds = 0.05F,
               .noise = {9000, 0.2F, 0.03F},
               .fixedHz = 1000}};

} // namespace

std::span<const Instrument> instruments() {
    return kInstruments;
}

std::span<const Instrument> drums() {
    return kDrums;
}

} // namespace petka::music
