#pragma once

#include "common/storage/player_profile.h"

#include <QDate>

/// The days on which a player has solved The Hive's puzzle, and the streak that they make with the challenge.
namespace petka::days {

/// The name of the player's data file.
inline constexpr auto kFile = "hive-days";

enum class Deed {
    Puzzle,    ///< Solved the day's puzzle after opening it on that day.
    LatePuzzle ///< Solved the day's puzzle later, which does not count for the streak.
};

bool has(const PlayerProfile& player, Deed deed, QDate day);
void note(const PlayerProfile& player, Deed deed, QDate day);
/// Returns the number of days in a row, up to `today` or the day before, with a puzzle or a challenge.
int streak(const PlayerProfile& player, QDate today);

} // namespace petka::days
