#pragma once

#include "common/audio/mixer.h"
#include "common/storage/profile.h"

#include <memory>

namespace petka {

class SoundThread;

/// Every game plays this for its bosses and rivals.
inline constexpr auto kBossTune = "boss";

/// The music that a game asks for.
struct Music {
    enum class Presence { Silent, Ducked, Full };

    QString tune{};    ///< a file of resources/music, without ".txt"
    double danger = 0; ///< from 0 to 1; it quickens the tune
    Presence presence = Presence::Full;

    bool operator==(const Music&) const = default;
};

/// Plays effects and music at the profile's volumes. All contact with the sound server is on a thread of its
/// own, made for the first sound, so a server that is missing, hung or gone means silence and nothing else.
class Sound {
public:
    explicit Sound(const Profile& profile);
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    void play(const Effect& effect);
    /// Only the `source` that asked for the music last can silence it.
    void setMusic(const QObject* source, const Music& music);
    /// Plays this tune in place of any other music, until it is given an empty name.
    void setSample(const QString& tune);
    /// What the thread has been told to play.
    const music::Wish& wish() const { return wish_; }

private:
    /// 0 under Mute.
    double volume() const;
    void followMusic();
    SoundThread& thread();

    const Profile& profile_;
    QMetaObject::Connection toProfile_;
    std::shared_ptr<SoundThread> thread_;
    const QObject* source_ = nullptr;
    Music music_{.presence = Music::Presence::Silent};
    QString sample_;
    QString tuneName_; ///< of the tune in the wish
    music::Wish wish_;
};

} // namespace petka
