#include "common/core/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

// The only code that uses Qt Multimedia. It is a module of its own, loaded for the first sound, because
// merely linking that library would slow every start.

/// Starts playing `source`. Null if there is no sound server; the result deletes itself if the server goes.
extern "C" Q_DECL_EXPORT QObject* petkaOpenSpeaker(QIODevice* source) {
    constexpr int kBufferMicros = 60'000;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return nullptr;
    QAudioFormat format;
    format.setSampleRate(petka::Mixer::kSamplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    auto sink = std::make_unique<QAudioSink>(device, format);
    sink->setBufferSize(format.bytesForDuration(kBufferMicros));
    sink->start(source);
    if (sink->state() == QAudio::StoppedState)
        return nullptr;
    QObject::connect(sink.get(), &QAudioSink::stateChanged, sink.get(),
                     [playing = sink.get()](QAudio::State state) {
                         if (state == QAudio::StoppedState)
                             playing->deleteLater();
                     });
    return sink.release();
}
