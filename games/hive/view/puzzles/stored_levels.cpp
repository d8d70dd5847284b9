#include "games/hive/view/puzzles/stored_levels.h"

#include "games/hive/model/level_text.h"

namespace petka::hive {

QString storedText(const Level& level) {
    return QString::fromStdString(levelText(level));
}

std::vector<Level> levelsIn(const QString& text) {
    try {
        return parseLevels(text.toStdString());
    } catch (const LevelError&) {
        return {};
    }
}

QString idOf(const Level& level) {
    return shortHash(levelText(level), 4);
}

} // namespace petka::hive
