#pragma once

#include "app/shell/home/player_cards.h"

namespace petka {

void offerBackups(const PlayerCardContext& desk);
/// Opens a card that says that the profile was missing, and offers the backups.
void offerRestoreAfterFreshStart(const PlayerCardContext& desk);

} // namespace petka
