#pragma once

#include "common/audio/messages.h"
#include "common/storage/profile.h"

#include <memory>

class QThread;

namespace petka {

class SoundProcess;

/// The name of the tune for boss fights.
inline constexpr auto kBossTune = "boss";

struct Music {
    enum class Presence { Silent, Ducked, Full };

    QString tune{};    ///< the name of a file in resources/music, without ".txt"
    double danger = 0; ///< how near the player is to losing, from 0 to 1; speeds the tune up
    Presence presence = Presence::Full;
    double excitement = 0; ///< from 0 to 1; like danger, it brings in more layers

    bool operator==(const Music&) const = default;
};

/// Plays effects and music at the profile's volumes. Only a separate process talks to the sound server, so a
/// missing or hung server cannot block or crash the game.
class Sound {
public:
    explicit Sound(const Profile& profile);
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    /// `pan` runs from -1 (left) to 1 (right).
    void play(const Effect& effect, double pan = 0);
    /// Plays an effect that repeats often. Its sliding tones are up to 5% higher or lower each time.
    void playVaried(Effect effect, double pan);
    /// Sets the background music. Only the `source` that set the current music can make it Silent.
    void setMusic(const QObject* source, const Music& music);
    /// Previews `tune` in place of any other music. An empty name ends the preview.
    void setSample(const QString& tune);
    const MusicRequest& musicRequest() const { return request_; }
    /// Returns the pan of the latest effect, even if the sound is muted.
    double lastPan() const { return lastPan_; }

private:
    /// Returns the master volume as a gain from 0 to 1. It is 0 while the sound is muted.
    double volume() const;
    void followMusic();
    /// Runs `call` on `thread_`, starting that thread if needed.
    void post(std::function<void(SoundProcess&)> call);

    const Profile& profile_;
    QMetaObject::Connection toProfile_;
    /// Runs `process_`, since on Windows starting a program could block the GUI thread for long.
    std::unique_ptr<QThread> thread_;
    SoundProcess* process_ = nullptr; ///< lives on `thread_`, and is deleted when the thread ends
    const QObject* source_ = nullptr;
    Music music_{.presence = Music::Presence::Silent};
    QString sample_;
    MusicRequest request_;
    double lastPan_ = 0;
    Random random_{0, Stream::Decoration};
};

} // namespace petka
