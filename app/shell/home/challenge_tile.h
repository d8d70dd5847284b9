#pragma once

#include "app/shell/home/home_tile.h"
#include "common/game/info/game_info.h"

/// What the home page's tile shows of the daily challenge.
namespace petka {

/// Returns a picture of the game whose turn it is whenever the picture is drawn. `games` has to outlive it.
Picture challengePoster(std::span<const GameInfo> games);
HomeTile::News challengeNews(const PlayerProfile& player);

} // namespace petka
