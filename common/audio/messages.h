#pragma once

#include "common/audio/mixer.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <variant>

/// The messages between Petka and its sound process, one line of text each. See docs/sound.md.
namespace petka {

struct EffectRequest {
    Effect effect;
    double volume = 0; ///< from 0 to 1
    double pan = 0;    ///< from -1 (left) to 1 (right)
};

struct MusicRequest {
    QString tune{};    ///< the name of a file in resources/music, without ".txt"; empty for no music
    double volume = 0; ///< from 0 to 1
    double pace = 1;   ///< as a multiple of the tune's tempo
    int layers = 0;    ///< how many of the tune's extra layers play
    double width = 1;  ///< how far the instruments are spread, from 0 (mono) to 1

    bool audible() const { return !tune.isEmpty() && volume > 0; }
    bool operator==(const MusicRequest&) const = default;
};

/// The status that the sound process sends regularly, so that a replacement process can resume the tune.
struct PlaybackReport {
    bool resting = false; ///< true if nothing sounds, and no further report comes before the next request
    QString tune{};
    double position = 0; ///< how far `tune` has played, in pulses (the unit of its tempo)
};

using SoundMessage = std::variant<EffectRequest, MusicRequest, PlaybackReport>;

inline constexpr int kLongestSoundMessageBytes = 8192;
/// The sound process's exit status when the default output has changed, and a new process is needed at once.
inline constexpr int kExitOutputChanged = 10;

/// The returned line ends in a newline.
QByteArray formatSoundMessage(const SoundMessage& message);
/// Returns nothing if the line is malformed, or has a number that the mixer could not play.
std::optional<SoundMessage> parseSoundMessage(const QByteArray& line);

} // namespace petka
