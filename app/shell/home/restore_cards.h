#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

/// Opens a card with a message, and a button that closes it.
void tell(const PlayerCardContext& desk, Text title, Text words);

void offerBackups(const PlayerCardContext& desk);
/// Opens a card that says that the saved progress was missing at start-up, and offers to restore a backup.
void offerRestoreAfterFreshStart(const PlayerCardContext& desk);

} // namespace petka
