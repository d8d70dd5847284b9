#pragma once

#include "common/storage/player_profile.h"
#include "common/widgets/widgets.h"

/// The statistics of one player in one game, as the record book shows them.
namespace petka {

struct GameInfo;

struct Statistic {
    Text caption;
    Text value;
    Picture picture{};  ///< If set, it is shown instead of the caption, which screen readers still get.
    bool aided = false; ///< The value is a result that was reached with aids.
};

struct StatisticGroup {
    Text heading;
    std::vector<Statistic> rows;
    bool sideBySide = false; ///< The statistics share one line, each with its caption above it.
};

StatisticGroup bestResults(const GameInfo& game, const PlayerProfile& player);
/// Returns the rounds played, the wins and the time played.
StatisticGroup totals(const GameInfo& game, const PlayerProfile& player);
Statistic timePlayed(const GameInfo& game, const PlayerProfile& player);
/// Returns a row that shows the player's value of the counter `total`, which comes from `progress::total`.
Statistic countOf(Text caption, const PlayerProfile& player, const NumberSetting& total);

} // namespace petka
