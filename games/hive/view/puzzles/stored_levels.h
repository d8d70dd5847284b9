#pragma once

#include "games/hive/model/level.h"

#include <QString>

/// Levels as the profile holds them.
namespace petka::hive {

QString storedText(const Level& level);
/// None if the text is no level.
std::vector<Level> levelsIn(const QString& text);
/// A short name made from the level itself, so that two copies of Petka never give one to different levels.
QString idOf(const Level& level);
/// In a form that sorts as text.
QString timeNow();

} // namespace petka::hive
