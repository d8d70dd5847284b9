#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/card_stack.h"

namespace petka {

/// What the cards about players need. All of it outlives them.
struct PlayerDesk {
    CardStack& cards;
    const Theme& theme;
    const PlayerProfile& current;
    std::function<void(const PlayerProfile&)> switchTo;
};

/// Opens the card on which players are chosen, added, changed and removed.
void offerPlayers(const PlayerDesk& desk);

} // namespace petka
