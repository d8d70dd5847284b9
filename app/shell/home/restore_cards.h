#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

void offerBackups(const PlayerDesk& desk);
/// Opens a card that says that the profile was missing, and offers the backups.
void offerRestoreAfterFreshStart(const PlayerDesk& desk);

} // namespace petka
