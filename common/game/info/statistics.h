#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/widgets.h"

/// What the record book tells of one player in one game.
namespace petka {

struct GameInfo;

struct Statistic {
    Text caption;
    Text value;
    Picture picture{}; ///< Shown instead of the caption, which only a screen reader then gets.
};

struct StatisticGroup {
    Text heading;
    std::vector<Statistic> rows;
    bool sideBySide = false; ///< The statistics share one line, each with its caption above it.
};

/// Returns the player's best result in each mode.
StatisticGroup bestResults(const GameInfo& game, const PlayerProfile& player);
/// Returns the rounds played, the wins and the time played.
StatisticGroup totals(const GameInfo& game, const PlayerProfile& player);
Statistic timePlayed(const GameInfo& game, const PlayerProfile& player);
/// Returns a row for a setting from `progress::total`.
Statistic countOf(Text caption, const PlayerProfile& player, const NumberSetting& total);

} // namespace petka
