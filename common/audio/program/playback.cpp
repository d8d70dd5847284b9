#include "common/audio/program/playback.h"

#include <QFile>

#include <iostream>

namespace petka {
namespace {

using namespace std::chrono_literals;

constexpr auto kFeedInterval = 10ms;
constexpr auto kReportInterval = 1s;
constexpr auto kSilenceBeforeRest = 2s;

} // namespace

void SoundPlayback::start() {
    speaker_ = std::make_unique<Speaker>(mixer_);
    restAt_.setRemainingTime(kSilenceBeforeRest);
    feeder_.callOnTimeout(this, &SoundPlayback::feed);
    feeder_.start(kFeedInterval);
}

void SoundPlayback::receive(const SoundMessage& message, QDeadlineTimer staleAt) {
    if (const auto* effect = std::get_if<EffectRequest>(&message))
        waiting_.push_back({*effect, staleAt});
    else if (const auto* wanted = std::get_if<MusicRequest>(&message))
        mixer_.music().follow({tuneNamed(wanted->tune), static_cast<float>(wanted->volume),
                               static_cast<float>(wanted->pace), wanted->layers,
                               static_cast<float>(wanted->width)});
    else if (const auto* earlier = std::get_if<PlaybackReport>(&message))
        mixer_.music().seek(tuneNamed(earlier->tune), earlier->position);

    restAt_.setRemainingTime(kSilenceBeforeRest);
    if (speaker_ && !feeder_.isActive()) {
        speaker_->resume();
        feeder_.start();
    }
}

void SoundPlayback::feed() {
    if (!speaker_->canWrite())
        return;
    for (const WaitingEffect& effect : std::exchange(waiting_, {}))
        if (!effect.staleAt.hasExpired())
            mixer_.play(effect.request.effect, effect.request.volume, effect.request.pan);
    if (!mixer_.silent())
        restAt_.setRemainingTime(kSilenceBeforeRest);
    speaker_->fill();

    if (restAt_.hasExpired()) {
        feeder_.stop();
        speaker_->suspend();
        report(true);
    } else if (nextReport_.hasExpired()) {
        report(false);
    }
}

void SoundPlayback::report(bool resting) {
    const music::Sequencer& sequencer = mixer_.music();
    const PlaybackReport report{resting, tunes_.key(sequencer.tune()), sequencer.position()};
    std::cout << formatSoundMessage(report).constData() << std::flush;
    nextReport_.setRemainingTime(resting ? 0s : kReportInterval);
}

std::shared_ptr<const music::Tune> SoundPlayback::tuneNamed(const QString& name) {
    if (QFile file(":/music/" + name + ".txt"); !tunes_.contains(name) && file.open(QIODevice::ReadOnly))
        tunes_[name] = std::make_shared<music::Tune>(music::readTune(file.readAll().toStdString()));
    return tunes_.value(name);
}

} // namespace petka
