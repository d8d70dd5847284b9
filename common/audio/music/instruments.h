#pragma once

#include <array>
#include <span>
#include <string_view>

namespace petka::music {

/// One of the sine waves that a sound is made of.
struct Partial {
    float ratio = 0; ///< to the pitch of the note
    float gain = 0;
    float fadeSeconds = 0; ///< in which it falls to about a third; 0 if it holds
};

inline constexpr std::size_t kPartials = 8;

struct Instrument {
    std::string_view id;
    std::array<Partial, kPartials> partials{};
    float attackSeconds = 0.004F;
    /// After the note's end it falls to about a third in this time.
    float releaseSeconds = 0.06F;
    float vibrato = 0; ///< as a share of the pitch
    float bend = 0;    ///< it starts so much above its pitch, as a struck skin does
    /// Breath, a plectrum or beads. Its ratio is the pitch in Hz below which it lies.
    Partial noise{};
    float fixedHz = 0; ///< of a drum
};

/// Those that play notes.
std::span<const Instrument> instruments();

/// The tapan's heavy beater and its thin switch, and a shaker.
inline constexpr std::string_view kDrumLetters = "Dts";
/// In the order of their letters.
std::span<const Instrument> drums();

} // namespace petka::music
