#include "games/hive/view/puzzles/stored_levels.h"

#include "common/text/clock.h"
#include "games/hive/model/level_text.h"

#include <QCryptographicHash>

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
    return QCryptographicHash::hash(storedText(level).toUtf8(), QCryptographicHash::Sha1).left(4).toHex();
}

QString timeNow() {
    return clock::now().toUTC().toString(Qt::ISODateWithMs);
}

} // namespace petka::hive
