#pragma once

#include "common/paint/theme.h"
#include "common/storage/player_profile.h"

class QHBoxLayout;

/// The headings in Preferences that say whose settings stand below them.
namespace petka {

/// Lays out the player's face and name.
QHBoxLayout* makePlayerHeading(const PlayerProfile& player);
/// Lays out the heading of the settings that all players share.
QHBoxLayout* makeEveryoneHeading(const Theme& theme);

} // namespace petka
