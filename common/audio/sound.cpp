#include "common/audio/sound.h"

#include "common/audio/sound_thread.h"
#include "common/storage/settings.h"
#include "common/text/modules.h"

#include <QFile>

#include <thread>

namespace petka {
namespace {

constexpr double kDuckedShare = 0.3;
constexpr double kPaceInDanger = 1.18;

/// Squared, so that a slider is even to the ear.
double gainOf(int percent) {
    return percent * percent / 10'000.0;
}

} // namespace

Sound::Sound(const Profile& profile)
    : profile_(profile),
      toProfile_(QObject::connect(&profile, &Profile::changed, [this] { followMusic(); })) {}

Sound::~Sound() {
    QObject::disconnect(toProfile_);
    if (thread_)
        thread_->stop();
}

double Sound::volume() const {
    return profile_.get(settings::kMuted) ? 0 : gainOf(profile_.get(settings::kVolume));
}

SoundThread& Sound::thread() {
    if (!thread_) {
        thread_ = std::make_shared<SoundThread>();
        std::thread(&SoundThread::run, thread_, modulePath("speaker")).detach();
    }
    return *thread_;
}

void Sound::play(const Effect& effect) {
    if (const double gain = volume(); !effect.empty() && gain > 0)
        thread().add(effect, gain);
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
    music::Wish wish{wish_.tune};
    if (heard.presence != Music::Presence::Silent)
        wish.volume = static_cast<float>(share * volume() * gainOf(profile_.get(settings::kMusicVolume)));
    wish.pace = static_cast<float>(std::lerp(1.0, kPaceInDanger, std::clamp(heard.danger, 0.0, 1.0)));
    if (wish.volume > 0 && std::exchange(tuneName_, heard.tune) != heard.tune) {
        QFile file(":/music/" + heard.tune + ".txt");
        wish.tune = file.open(QIODevice::ReadOnly)
                        ? std::make_shared<music::Tune>(music::readTune(file.readAll().toStdString()))
                        : nullptr;
    }
    if (std::exchange(wish_, wish) != wish && (thread_ || wish.audible()))
        thread().follow(wish);
}

} // namespace petka
