#include "common/audio/program/speaker.h"

#include "common/audio/messages.h"

#include <cstdlib>

namespace petka {
namespace {

using namespace std::chrono_literals;

/// A buffer of 60 ms drops out on a busy computer, and one of 80 ms can delay an effect by 70 ms.
constexpr std::chrono::microseconds kOutputBuffer = 72ms;
constexpr auto kOutputStallTimeout = 2s;
constexpr qsizetype kFrameBytes = sizeof(Resampler::Frame);
/// The sample rates to try, in order. Windows needs Media Foundation for any rate but the device's own, and
/// Wine and the N editions of Windows lack it.
constexpr std::array kOutputRates{Mixer::kSamplesPerSecond, 48'000};

/// Skips all destructors, since Qt's would wait for the sound server.
[[noreturn]] void giveUp(int exitStatus = EXIT_FAILURE) {
    std::_Exit(exitStatus);
}

} // namespace

Speaker::Speaker(Mixer& mixer) {
    if (device_.isNull() || std::ranges::none_of(kOutputRates, [this](int rate) { return open(rate); }))
        giveUp();
    resampler_ = std::make_unique<Resampler>(mixer, sink_->format().sampleRate());
    stalled_.setRemainingTime(kOutputStallTimeout);
    // An underrun is no error: the sink goes idle, and plays on with the next samples.
    QObject::connect(sink_.get(), &QAudioSink::stateChanged, &devices_, [](QAudio::State state) {
        if (state == QAudio::StoppedState)
            giveUp();
    });
    // Qt 6.4 sends this signal on Windows only. PulseAudio itself moves a stream to a new default output.
    QObject::connect(&devices_, &QMediaDevices::audioOutputsChanged, &devices_, [this] {
        if (QMediaDevices::defaultAudioOutput().id() != device_.id())
            giveUp(kExitOutputChanged);
    });
}

// The system mixes the two channels down, or spreads them, for a device with another number of channels.
bool Speaker::open(int framesPerSecond) {
    QAudioFormat format;
    format.setSampleRate(framesPerSecond);
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Float);
    sink_ = std::make_unique<QAudioSink>(device_, format);
    sink_->setBufferSize(format.bytesForDuration(kOutputBuffer.count()));
    stream_ = sink_->start();
    return stream_ != nullptr;
}

bool Speaker::canWrite() {
    const bool writable = sink_->bytesFree() >= kFrameBytes;
    if (!writable && stalled_.hasExpired())
        giveUp();
    return writable;
}

void Speaker::fill() {
    frames_.resize(std::max<qsizetype>(0, sink_->bytesFree()) / kFrameBytes);
    resampler_->render(frames_);
    if (stream_->write(reinterpret_cast<const char*>(frames_.data()), std::ssize(frames_) * kFrameBytes) <= 0)
        giveUp();
    stalled_.setRemainingTime(kOutputStallTimeout);
}

void Speaker::resume() {
    // If the last output has been removed, Qt 6.4 would abort on resuming the stream.
    if (QMediaDevices::audioOutputs().isEmpty())
        giveUp();
    sink_->resume();
    stalled_.setRemainingTime(kOutputStallTimeout);
}

} // namespace petka
