#pragma once

#include "common/audio/mixer.h"
#include "common/storage/profile.h"

#include <memory>

namespace petka {

class SoundThread;

/// Plays effects at the profile's volume. All contact with the sound server is on a thread of its own, made
/// for the first sound, so a server that is missing, hung or gone means silence and nothing else.
class Sound {
public:
    explicit Sound(const Profile& profile) : profile_(profile) {}
    ~Sound();
    Q_DISABLE_COPY_MOVE(Sound)

    void play(const Effect& effect);

private:
    const Profile& profile_;
    std::shared_ptr<SoundThread> thread_;
};

} // namespace petka
