#pragma once

#include "common/game/info/game_info.h"

/// How a player's best record in a table compares with those of the rest of the family.
namespace petka::rivalry {

struct Best {
    PlayerProfile player;
    Record record;
};

/// Returns the player's record that ranks highest in the shared table, if they have any.
std::optional<Record> bestOf(const PlayerProfile& player, const RecordTable& table);
/// Returns the best record of every other player who has one, the worst first.
std::vector<Best> bestsOfOthers(const PlayerProfile& player, const RecordTable& table);

/// Whether `record` ranks above `other` in the shared table by its result, and not merely for having no aids.
bool outdoes(const RecordTable& table, const Record& record, const Record& other);

/// Returns the edit that leaves word for the players whose best `record` has just passed. `owners` are the
/// ids of all who played the round, and the first of them set the record.
Profile::HouseholdEdit wordOfOvertaking(Profile& profile, const RecordTable& table, const WordSetting& word,
                                        const Record& record, const QStringList& owners);

/// Word that a relative has passed the player's record.
struct Defeat {
    const GameInfo* game;
    const ModeInfo* mode;
    Best rival;
    QString key; ///< The key of the player's values that holds the word.
};

/// Returns the first word for the player that is still true, if there is any.
std::optional<Defeat> firstDefeat(std::span<const GameInfo> games, const PlayerProfile& player);

} // namespace petka::rivalry
