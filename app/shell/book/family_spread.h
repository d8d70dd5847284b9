#pragma once

#include "common/game/info/game_info.h"

namespace petka {

/// Makes the book's first spread: a register of all players across all games, or a sole player's report card.
QWidget* makeFamilySpread(std::span<const GameInfo> games, const PlayerProfile& reader);

} // namespace petka
