#include "common/audio/sound.h"

#include "common/audio/sound_process.h"
#include "common/storage/settings.h"

#include <QThread>

namespace petka {
namespace {

constexpr double kDuckedShare = 0.3;
constexpr double kPaceInDanger = 1.18;
constexpr double kDangerSteps = 20;
/// The danger or excitement at which each extra layer of the music comes in.
constexpr std::array<double, music::kExtraLayers> kHeatOfLayers{0.25, 0.6};

/// The gain is the square of the slider's value, so that the slider's steps sound even.
double gainOf(int percent) {
    return percent * percent / 10'000.0;
}

} // namespace

Sound::Sound(const Profile& profile)
    : profile_(profile),
      toProfile_(QObject::connect(&profile, &Profile::changed, [this] { followMusic(); })) {}

Sound::~Sound() {
    QObject::disconnect(toProfile_);
    if (thread_) {
        thread_->quit();
        thread_->wait();
    }
}

double Sound::volume() const {
    return profile_.get(settings::kMuted) ? 0 : gainOf(profile_.get(settings::kVolume));
}

void Sound::post(std::function<void(SoundProcess&)> call) {
    if (!thread_) {
        thread_ = std::make_unique<QThread>();
        process_ = new SoundProcess;
        process_->moveToThread(thread_.get());
        QObject::connect(thread_.get(), &QThread::finished, process_, &QObject::deleteLater);
        thread_->start();
        QMetaObject::invokeMethod(process_, [process = process_, now = request_] { process->setMusic(now); });
    }
    QMetaObject::invokeMethod(process_, [process = process_, call = std::move(call)] { call(*process); });
}

void Sound::play(const Effect& effect, double pan) {
    if (effect.empty())
        return;
    lastPan_ = pan;
    if (const double gain = volume(); gain > 0)
        post([request = EffectRequest{effect, gain, pan}](SoundProcess& process) { process.play(request); });
}

// Steady notes keep their pitch, so that a jingle or a chain stays in tune.
void Sound::playVaried(Effect effect, double pan) {
    const double factor = random_.between(950, 1050) / 1000.0;
    for (Tone& tone : effect) {
        if (tone.fromHz != tone.toHz) {
            tone.fromHz *= factor;
            tone.toHz *= factor;
        }
    }
    play(effect, pan);
}

void Sound::setMusic(const QObject* source, const Music& music) {
    if (music.presence == Music::Presence::Silent && source != source_)
        return;
    source_ = source;
    if (std::exchange(music_, music) != music)
        followMusic();
}

void Sound::setSample(const QString& tune) {
    sample_ = tune;
    followMusic();
}

void Sound::followMusic() {
    const Music heard = sample_.isEmpty() ? music_ : Music{sample_};
    const double share = heard.presence == Music::Presence::Ducked ? kDuckedShare : 1;
    // The danger is rounded to steps too small to hear, so that a change in every frame sends few messages.
    const double danger = std::round(std::clamp(heard.danger, 0.0, 1.0) * kDangerSteps) / kDangerSteps;
    const double heat = std::max(danger, heard.excitement);
    MusicRequest request{.tune = heard.tune,
                         .pace = std::lerp(1.0, kPaceInDanger, danger),
                         .layers = static_cast<int>(std::ranges::count_if(
                             kHeatOfLayers, [heat](double least) { return heat >= least; })),
                         .width = profile_.get(settings::kMonoSound) ? 0.0 : 1.0};
    if (heard.presence != Music::Presence::Silent)
        request.volume = share * volume() * gainOf(profile_.get(settings::kMusicVolume));
    if (std::exchange(request_, request) != request && (thread_ || request.audible()))
        post([request](SoundProcess& process) { process.setMusic(request); });
    if (thread_ && volume() == 0)
        post(&SoundProcess::stop);
}

} // namespace petka
