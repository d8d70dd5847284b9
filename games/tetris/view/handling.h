#pragma once

#include "common/ui/card.h"
#include "common/ui/profile.h"
#include "games/tetris/model/key_repeat.h"

/// The key repeat, as the player has set it.
namespace petka::tetris {

inline const NumberSetting kRepeatDelay{"tetris/repeatDelayMs", kRepeatDelayMs, 50, 400};
inline const NumberSetting kRepeatInterval{"tetris/repeatIntervalMs", kRepeatIntervalMs, 10, 150};

Handling handlingIn(const Profile& profile);
Card* makeHandlingCard(Profile& profile);

} // namespace petka::tetris
