#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/card.h"

/// The colour and width of a shot, as the player has chosen them.
namespace petka::bubbles {

inline const TextSetting kLineColour{"bubbles/lineColour", "#1e66d0"};
inline const NumberSetting kLineWidth{"bubbles/lineWidth", 2, 1, 10};

QPen shotLine(const PlayerProfile& profile);
/// A choice on these cards is saved as it is made.
Card* makeLineColourCard(const PlayerProfile& profile);
Card* makeLineWidthCard(const PlayerProfile& profile);

} // namespace petka::bubbles
