#pragma once

#include "common/storage/stamps.h"
#include "games/hive/model/level.h"

#include <QString>

namespace petka::hive {

QString storedText(const Level& level);
/// Like `parseLevels`, but returns an empty list instead of throwing.
std::vector<Level> levelsIn(const QString& text);
/// Returns a short hash of the level's text, for use as the level's id in the profile.
QString idOf(const Level& level);

} // namespace petka::hive
