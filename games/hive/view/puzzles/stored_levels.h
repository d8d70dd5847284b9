#pragma once

#include "games/hive/model/level.h"

#include <QString>

namespace petka::hive {

QString storedText(const Level& level);
/// Like `parseLevels`, but returns an empty list instead of throwing.
std::vector<Level> levelsIn(const QString& text);
/// The first `bytes` of the text's SHA-1, in hexadecimal.
QString shortHash(const std::string& text, int bytes);
/// Returns a short hash of the level's text, for use as the level's id in the profile.
QString idOf(const Level& level);
/// The current time in ISO format and UTC, which sorts correctly as text.
QString timeNow();

} // namespace petka::hive
