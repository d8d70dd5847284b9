#pragma once

#include "common/audio/messages.h"

#include <QProcess>
#include <QTimer>

namespace petka {

/// Runs `petka-sound` while there is something to hear, and replaces it when it fails or hangs.
///
/// Qt Multimedia blocks on a sound server that does not answer, and cannot connect again to one that was
/// away. In a process of its own it can be killed and started afresh.
class SoundProcess : public QObject {
public:
    SoundProcess();
    ~SoundProcess() override;
    Q_DISABLE_COPY_MOVE(SoundProcess)

    /// Plays the effect, starting the process if needed. Drops the effect if the process cannot start yet.
    void play(const EffectRequest& effect);
    void setMusic(const MusicRequest& music);
    /// Kills the sound process, which stops all sound. Later requests can start a new process.
    void stop();

private:
    enum class State {
        Stopped,
        Playing,
        Resting,
        Ending, ///< the process was killed on purpose, so its exit is no failure
    };

    void start();
    void send(const SoundMessage& message);
    void readReports();
    void handleTimeout();
    void handleEnd(int exitStatus);
    void startIfMusicIsDue();

    QProcess process_{this};
    State state_ = State::Stopped;
    MusicRequest music_;
    PlaybackReport lastReport_;
    bool everAnswered_ = false;
    /// Ends a process that has sent no report for too long, because it hangs or has nothing to play.
    QTimer timeout_{this};
    /// This timer runs after a failure, and no process starts until it ends.
    QTimer backOff_{this};
    /// Delays restarting for music after a failure. Used only until a sound process first answers.
    QTimer musicBackOff_{this};
    std::chrono::milliseconds nextBackOff_;
};

} // namespace petka
