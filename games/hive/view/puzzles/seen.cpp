#include "games/hive/view/puzzles/seen.h"

#include "games/hive/model/symmetry.h"
#include "games/hive/view/puzzles/stored_levels.h"

namespace petka::hive::seen {
namespace {

const QString kFile = QString("hive") + kSeenFileSuffix;

QString digestOf(const Level& level) {
    return shortHash(canonicalText(level), 6);
}

/// The digests are spread over 256 settings by their first byte.
WordSetSetting settingFor(const QString& digest) {
    return {"hive/seen/" + digest.left(2)};
}

} // namespace

bool contains(const PlayerProfile& profile, const Level& level) {
    const QString digest = digestOf(level);
    return settingFor(digest).contains(profile.file(kFile), digest);
}

void add(const PlayerProfile& profile, const Level& level) {
    if (level.whole() && !contains(profile, level))
        profile.changeFile(kFile, [digest = digestOf(level)](ProfileValues& values) {
            settingFor(digest).add(values, digest);
        });
}

} // namespace petka::hive::seen
