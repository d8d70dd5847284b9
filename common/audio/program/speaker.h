#pragma once

#include "common/audio/resampler.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QDeadlineTimer>
#include <QMediaDevices>

#include <memory>

namespace petka {

/// Plays a mixer on the default output. Its calls can block if the sound server hangs. An error exits the
/// sound process, and so does Qt's report of a new default output.
class Speaker {
public:
    explicit Speaker(Mixer& mixer);

    /// Whether the output accepts samples now. Exits the process if it has accepted none for too long.
    bool canWrite();
    /// Mixes and writes as many samples as the output accepts.
    void fill();
    void suspend() { sink_->suspend(); }
    void resume();

private:
    bool open(int framesPerSecond);

    QMediaDevices devices_;
    QAudioDevice device_ = QMediaDevices::defaultAudioOutput();
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    std::unique_ptr<Resampler> resampler_;
    std::vector<Resampler::Frame> frames_;
    QDeadlineTimer stalled_; ///< expires when the output has accepted no samples for too long
};

} // namespace petka
