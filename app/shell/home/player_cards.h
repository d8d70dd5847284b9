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
    std::function<void(const PlayerProfile&)> prepareToRestore;
};

/// Opens the card on which players are chosen, added and changed.
void offerPlayers(const PlayerDesk& desk);
/// Shows a player's face on a card that asks about them.
void addFace(Card& card, int face);

} // namespace petka
