#pragma once

#include "common/audio/messages.h"
#include "common/storage/profile.h"

#include <memory>

class QThread;

namespace petka {

class SoundProcess;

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

/// Plays effects and music at the profile's volumes. All contact with the sound server is in another process,
/// started for the first sound, so a server that is missing, hung or gone means silence and nothing else.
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
    /// The music that the sound process is to play.
    const MusicRequest& wish() const { return wish_; }

private:
    /// 0 under Mute.
    double volume() const;
    void followMusic();
    /// Runs `call` on the thread that looks after the sound process.
    void post(std::function<void(SoundProcess&)> call);

    const Profile& profile_;
    QMetaObject::Connection toProfile_;
    /// Starting a program can take Windows a long time, so the window's thread does not do it.
    std::unique_ptr<QThread> thread_;
    SoundProcess* process_ = nullptr; ///< lives on that thread, and is deleted as it ends
    const QObject* source_ = nullptr;
    Music music_{.presence = Music::Presence::Silent};
    QString sample_;
    MusicRequest wish_;
};

} // namespace petka
