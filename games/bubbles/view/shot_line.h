#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/card.h"

namespace petka::bubbles {

inline const TextSetting kLineColour{"bubbles/lineColour", "#1e66d0"};
inline const NumberSetting kLineWidth{"bubbles/lineWidth", 2, 1, 10};

QPen shotLine(const PlayerProfile& profile);
/// These make the dialogs for the colour and the width of a shot's line, which save a choice when it is made.
Card* makeLineColourCard(const PlayerProfile& profile);
Card* makeLineWidthCard(const PlayerProfile& profile);

} // namespace petka::bubbles
