#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

#include <QDateTime>

namespace petka::hive::shelf {

inline constexpr int kMostLevels = 200;

struct Kept {
    QString id;
    Level level;
    QDateTime time;
};

Level draft(const PlayerProfile& profile);
void keepDraft(const PlayerProfile& profile, const Level& draft);

std::vector<Kept> levels(const PlayerProfile& profile);
/// Whether this level is among those that the player has saved from the editor, wherever it is on the grid.
bool holds(const PlayerProfile& profile, const Level& level);
/// Adds `level`, which must be `whole()`, to those that the player has saved from the editor.
void add(const PlayerProfile& profile, const Level& level);
void remove(const PlayerProfile& profile, const QString& id);

} // namespace petka::hive::shelf
