#pragma once

#include "common/storage/player_profile.h"

class QWidget;

namespace petka {

/// Makes the spread of the Family Cup: the cups that each player has won, and who has beaten whom.
QWidget* makeCupSpread(const PlayerProfile& reader);

} // namespace petka
