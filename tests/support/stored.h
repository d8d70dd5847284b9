#pragma once

#include "common/core/stage/marks.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/records.h"

namespace petka::test {

/// Loads the profile in a folder from disk, as a new launch would.
struct Stored {
    explicit Stored(const QString& folder) : household(folder) {}

    Profile household;
    PlayerProfile player = players::last(household);
};

inline bool hasRecords(const Profile& profile) {
    return !profile.household().files.names(RecordTable::kFilePrefix).isEmpty();
}

inline int hiveMark(const PlayerProfile& player, int level) {
    return progress::markOf(player.values(), "hive", QString("level-%1").arg(level));
}

/// Gives the Hive's levels from 1 to `last` this mark.
inline void passHiveLevels(const PlayerProfile& player, int last, int mark = kPassMark) {
    player.change([last, mark](ProfileValues& values) {
        for (int level = 1; level <= last; ++level)
            progress::keepMark(values, "hive", QString("level-%1").arg(level), mark);
    });
}

} // namespace petka::test
