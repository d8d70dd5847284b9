#pragma once

#include "common/storage/player_profile.h"
#include "games/tetris/model/key_repeat.h"

namespace petka::tetris {

inline const NumberSetting kRepeatDelay{"tetris/repeatDelayMs", kRepeatDelayMs, 50, 400};
inline const NumberSetting kRepeatInterval{"tetris/repeatIntervalMs", kRepeatIntervalMs, 10, 150};

inline KeyRepeatRate keyRepeatIn(const PlayerProfile& profile) {
    return {stepsInMs(profile.get(kRepeatDelay)), stepsInMs(profile.get(kRepeatInterval))};
}

} // namespace petka::tetris
