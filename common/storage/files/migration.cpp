#include "common/storage/files/migration.h"

#include "common/storage/files/profile_text.h"

namespace petka {
namespace {

/// Format 1 knew no players. All that it kept of a person becomes the first player's.
ProfileValues fromFirstFormat(const ProfileValues& old) {
    static const QStringList personal{"language", "reducedMotion", "keys",   "hive",
                                      "bubbles",  "adventures",    "tetris", "eat"};
    const QString player = QString("players/") + kFirstPlayerId + '/';
    const QString passed = "hive/passed/";
    ProfileValues values;
    for (auto entry = old.begin(); entry != old.end(); ++entry) {
        const QString& key = entry.key();
        const QString section = key.section('/', 0, 0);
        if (key.startsWith(passed, Qt::CaseInsensitive)) {
            // A level was passed if it had any word at all.
            if (const QString word = WordSetting{key}.read(old); !word.isEmpty())
                values[QString(player + "hive/marks/level-" + key.mid(passed.size()))] =
                    word == "unhinted" ? "5" : "3";
        } else if (key.compare("player/name", Qt::CaseInsensitive) == 0) {
            values[QString(player + "name")] = entry.value();
        } else if (personal.contains(section, Qt::CaseInsensitive)) {
            values[QString(player + key)] = entry.value();
        } else {
            values[key] = entry.value();
        }
        // The records stay in the shared tables, and are the first player's own bests too.
        if (section.compare("records", Qt::CaseInsensitive) == 0)
            values[QString(player + key)] = entry.value();
    }
    values["format"] = "2";
    return values;
}

} // namespace

ProfileValues migrated(ProfileValues values) {
    if (formatOf(values) == 1)
        values = fromFirstFormat(values);
    return values;
}

} // namespace petka
