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

QString shortHash(const std::string& text, int bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha1)
        .left(bytes)
        .toHex();
}

QString idOf(const Level& level) {
    return shortHash(levelText(level), 4);
}

QString timeNow() {
    return clock::now().toUTC().toString(Qt::ISODateWithMs);
}

} // namespace petka::hive
