#pragma once

#include <array>
#include <span>
#include <string_view>

namespace petka::music {

struct Partial {
    float ratio = 0; ///< the partial's frequency divided by the note's
    float gain = 0;
    float fadeSeconds = 0; ///< the time in which the partial decays to 1/e; 0 for no decay
};

inline constexpr std::size_t kPartials = 8;

struct Instrument {
    std::string_view id;
    std::array<Partial, kPartials> partials{};
    float attackSeconds = 0.004F;
    /// The time in which the sound decays to 1/e after the note's end.
    float releaseSeconds = 0.06F;
    float vibrato = 0; ///< the vibrato's depth, as a fraction of the frequency
    float bend = 0;    ///< how far above its pitch a note starts, as a fraction of the frequency
    /// Noise mixed into each note, such as breath or a plectrum. Its `ratio` holds a low-pass cut-off in Hz.
    Partial noise{};
    float fixedHz = 0; ///< a drum's pitch; 0 for other instruments
};

std::span<const Instrument> instruments();

/// The letters for drums in a tune's file: a bass drum's heavy beater, its thin stick, and a shaker.
inline constexpr std::string_view kDrumLetters = "Dts";
/// Returns the drums in the order of kDrumLetters.
std::span<const Instrument> drums();

} // namespace petka::music
