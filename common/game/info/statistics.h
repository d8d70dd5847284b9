#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/widgets.h"

/// What the record book tells of one player in one game.
namespace petka {

struct GameInfo;
struct ModeInfo;

struct Statistic {
    Text caption;
    Text value;
    Picture picture{}; ///< takes the place of the caption, which is then only spoken
};

struct StatisticGroup {
    Text heading;
    std::vector<Statistic> rows;
};

Statistic bestOf(const GameInfo& game, const ModeInfo& mode, const PlayerProfile& player);
/// The player's best result in each mode.
StatisticGroup bestResults(const GameInfo& game, const PlayerProfile& player);
/// Rounds, wins and time.
StatisticGroup totals(const GameInfo& game, const PlayerProfile& player);
Statistic timePlayed(const GameInfo& game, const PlayerProfile& player);
/// One of the counts of `progress::total`.
Statistic countOf(Text caption, const PlayerProfile& player, const NumberSetting& total);

} // namespace petka
