#pragma once

#include "common/audio/messages.h"
#include "common/audio/program/speaker.h"

#include <QMap>
#include <QTimer>

namespace petka {

/// The core of the sound process: plays the effects and music that Petka requests, and writes PlaybackReports
/// to the standard output. After a short silence it suspends the speaker until the next message.
class SoundPlayback : public QObject {
public:
    /// Opens the speaker, which can block.
    void start();
    /// Handles one message from Petka. An effect is dropped if it cannot start playing by `staleAt`.
    void receive(const SoundMessage& message, QDeadlineTimer staleAt);

private:
    struct WaitingEffect {
        EffectRequest request;
        QDeadlineTimer staleAt;
    };

    void feed();
    void report(bool resting);
    /// Returns null if there is no such tune.
    std::shared_ptr<const music::Tune> tuneNamed(const QString& name);

    Mixer mixer_;
    std::unique_ptr<Speaker> speaker_;
    QMap<QString, std::shared_ptr<const music::Tune>> tunes_;
    std::vector<WaitingEffect> waiting_;
    QTimer feeder_{this}; ///< calls `feed`; stopped during a long silence
    QDeadlineTimer restAt_;
    QDeadlineTimer nextReport_;
};

} // namespace petka
