#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

void offerBackups(const PlayerCardContext& desk);
/// Opens a card that says that the saved progress was missing at start-up, and offers to restore a backup.
void offerRestoreAfterFreshStart(const PlayerCardContext& desk);

} // namespace petka
