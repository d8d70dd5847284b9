#pragma once

#include "common/storage/player_profile.h"
#include "games/hive/model/level.h"

#include <QDateTime>

/// What a player has made in the editor: the draft, and the levels kept on the shelf.
namespace petka::hive::shelf {

inline constexpr int kMostLevels = 200;

struct Kept {
    QString id;
    Level level;
    QDateTime time;
};

Level draft(const PlayerProfile& profile);
void keepDraft(const PlayerProfile& profile, const Level& draft);

/// The latest first.
std::vector<Kept> levels(const PlayerProfile& profile);
/// Wherever on the grid it was drawn.
bool holds(const PlayerProfile& profile, const Level& level);
/// The level needs cells and bees.
void add(const PlayerProfile& profile, const Level& level);
void remove(const PlayerProfile& profile, const QString& id);

} // namespace petka::hive::shelf
