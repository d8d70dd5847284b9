#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/card_stack.h"

namespace petka {

/// What the cards for choosing, editing and restoring players need. Its references must outlive the cards.
struct PlayerCardContext {
    CardStack& cards;
    const Theme& theme;
    const PlayerProfile& current;
    std::function<void(const PlayerProfile&)> switchTo;
    std::function<void(const PlayerProfile&)> prepareToRestore;
    /// Sets the current player's language, which also ends the priority of `--lang`.
    std::function<void(const QString& code)> chooseLanguage;
};

void offerPlayers(const PlayerCardContext& desk);
void addFace(Card& card, int face);

} // namespace petka
