#include "common/audio/messages.h"

#include <QByteArrayList>

#include <algorithm>

namespace petka {
namespace {

constexpr double kHighestToneHz = 100'000;
constexpr double kLongestToneMs = 30'000;
constexpr double kHighestToneGain = 10;
constexpr double kQuickestTunePace = 2;
constexpr double kLongestTunePulses = 1'000'000;

/// Reads the space-separated words of a message in order, and remembers whether any was invalid.
class MessageReader {
public:
    explicit MessageReader(const QByteArray& line) : words_(line.trimmed().split(' ')) {}

    bool atEnd() const { return next_ >= words_.size(); }
    bool allValid() const { return valid_ && next_ == words_.size(); }
    QByteArray word() { return words_.value(next_++); }

    double number(double lowest, double highest) {
        bool isNumber = false;
        const double value = word().toDouble(&isNumber);
        const bool inRange = isNumber && value >= lowest && value <= highest;
        valid_ = valid_ && inRange;
        return inRange ? value : lowest;
    }

    /// Reads a tune's name. It may be empty, and has no characters that could form a path.
    QString name() {
        const QByteArray text = word();
        valid_ = valid_ && std::ranges::all_of(text, [](char character) {
                     return (character >= 'a' && character <= 'z') ||
                            (character >= '0' && character <= '9') || character == '-' || character == '_';
                 });
        return QString::fromLatin1(text);
    }

private:
    QByteArrayList words_;
    qsizetype next_ = 0;
    bool valid_ = true;
};

EffectRequest parseEffect(MessageReader& words) {
    EffectRequest request{{}, words.number(0, 1), words.number(-1, 1)};
    while (!words.atEnd())
        request.effect.push_back({.timbre = static_cast<Timbre>(
                                      static_cast<int>(words.number(0, static_cast<int>(Timbre::Noise)))),
                                  .fromHz = words.number(0, kHighestToneHz),
                                  .toHz = words.number(0, kHighestToneHz),
                                  .ms = static_cast<int>(words.number(0, kLongestToneMs)),
                                  .gain = words.number(0, kHighestToneGain),
                                  .delayMs = static_cast<int>(words.number(0, kLongestToneMs))});
    return request;
}

QString lineOf(const EffectRequest& request) {
    QString line = QString("effect %1 %2").arg(request.volume).arg(request.pan);
    for (const Tone& tone : request.effect)
        line += QString(" %1 %2 %3 %4 %5 %6")
                    .arg(static_cast<int>(tone.timbre))
                    .arg(tone.fromHz)
                    .arg(tone.toHz)
                    .arg(tone.ms)
                    .arg(tone.gain)
                    .arg(tone.delayMs);
    return line;
}

QString lineOf(const MusicRequest& request) {
    return QString("music %1 %2 %3 %4 %5")
        .arg(request.tune)
        .arg(request.volume)
        .arg(request.pace)
        .arg(request.layers)
        .arg(request.width);
}

QString lineOf(const PlaybackReport& report) {
    return QString("%1 %2 %3").arg(report.resting ? "resting" : "playing", report.tune).arg(report.position);
}

} // namespace

QByteArray formatSoundMessage(const SoundMessage& message) {
    return std::visit([](const auto& each) { return lineOf(each); }, message).toLatin1() + '\n';
}

std::optional<SoundMessage> parseSoundMessage(const QByteArray& line) {
    MessageReader words(line);
    const QByteArray kind = words.word();
    std::optional<SoundMessage> message;
    if (kind == "effect")
        message = parseEffect(words);
    else if (kind == "music")
        message = MusicRequest{words.name(), words.number(0, 1), words.number(1, kQuickestTunePace),
                               static_cast<int>(words.number(0, music::kExtraLayers)), words.number(0, 1)};
    else if (kind == "playing" || kind == "resting")
        message = PlaybackReport{kind == "resting", words.name(), words.number(0, kLongestTunePulses)};
    return words.allValid() ? message : std::nullopt;
}

} // namespace petka
