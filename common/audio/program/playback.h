#pragma once

#include "common/audio/messages.h"
#include "common/audio/program/speaker.h"

#include <QMap>
#include <QTimer>

namespace petka {

/// Carries out Petka's requests, keeps the speaker fed, and reports on the standard output. After a short
/// silence it rests, and costs nothing until the next request.
class Playback : public QObject {
public:
    /// Opens the speaker, which can block.
    void start();
    /// An effect that has not begun by `staleAt` is dropped.
    void receive(const SoundMessage& message, QDeadlineTimer staleAt);

private:
    struct WaitingEffect {
        EffectRequest request;
        QDeadlineTimer staleAt;
    };

    void feed();
    void report(bool resting);
    /// Null if there is no such tune.
    std::shared_ptr<const music::Tune> tuneNamed(const QString& name);

    Mixer mixer_;
    std::unique_ptr<Speaker> speaker_;
    QMap<QString, std::shared_ptr<const music::Tune>> tunes_;
    std::vector<WaitingEffect> waiting_;
    QTimer feeder_{this}; ///< stopped at rest
    QDeadlineTimer restAt_;
    QDeadlineTimer nextReport_;
};

} // namespace petka
