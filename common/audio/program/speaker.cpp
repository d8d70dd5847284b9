#include "common/audio/program/speaker.h"

#include "common/audio/messages.h"

#include <cstdlib>

namespace petka {
namespace {

using namespace std::chrono_literals;

/// With 60 ms the sound drops out on a busy computer, and with 80 an effect can come 70 ms late.
constexpr std::chrono::microseconds kOutputBuffer = 72ms;
constexpr auto kOutputStallTimeout = 2s;
constexpr qsizetype kFrameBytes = sizeof(Resampler::Frame);
/// Windows converts any other rate than the device's own with Media Foundation, which Wine and the N editions
/// of Windows cannot offer. So if the mixer's rate is refused, the other common one is tried.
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

bool Speaker::hasRoom() {
    const bool room = sink_->bytesFree() >= kFrameBytes;
    if (!room && stalled_.hasExpired())
        giveUp();
    return room;
}

void Speaker::fill() {
    frames_.resize(std::max<qsizetype>(0, sink_->bytesFree()) / kFrameBytes);
    resampler_->render(frames_);
    if (stream_->write(reinterpret_cast<const char*>(frames_.data()), std::ssize(frames_) * kFrameBytes) <= 0)
        giveUp();
    stalled_.setRemainingTime(kOutputStallTimeout);
}

void Speaker::suspend() {
    sink_->suspend();
}

void Speaker::resume() {
    // The stream has gone with the last output, and Qt 6.4 would abort.
    if (QMediaDevices::audioOutputs().isEmpty())
        giveUp();
    sink_->resume();
    stalled_.setRemainingTime(kOutputStallTimeout);
}

} // namespace petka
