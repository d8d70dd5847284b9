#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

/// Opens the card that lists the backups, and brings players back from one.
void offerBackups(const PlayerDesk& desk);
/// Opens the card that tells of a fresh start, and leads to the backups.
void offerRestoreAfterFreshStart(const PlayerDesk& desk);

} // namespace petka
