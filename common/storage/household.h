#pragma once

#include "common/storage/data_files.h"

namespace petka {

inline constexpr auto kFirstPlayerId = "1";

/// Ends the name of a player's data file that lists the puzzles they have seen, as WordSetSettings. Restoring
/// a backup only adds to such a file, since it cannot make anyone forget a solution.
inline constexpr auto kSeenFileSuffix = "-seen";

/// A profile's values, split into the shared values and each player's own.
struct Household {
    using Edit = std::function<void(ProfileValues&)>;

    ProfileValues shared;
    /// Each player's values, by id; never empty. Ids sort in the order in which the players were added.
    QMap<QString, ProfileValues> players;
    DataFiles files;

    /// Splits the values of `petka.ini` by owner. A player's keys start with `players/ID/` there.
    static Household of(const ProfileValues& values, DataFiles files = {});
    /// Joins the shared and the players' values into the content of `petka.ini`.
    ProfileValues values() const;

    /// This and `changePlayerFile` edit one player's values, and do nothing if that player has been removed.
    void changePlayer(const QString& id, const Edit& edit);
    void changePlayerFile(const QString& id, const QString& name, const Edit& edit);
    void erasePlayer(const QString& id);
};

/// The name in DataFiles of one of a player's own files.
inline QString playerFileName(const QString& id, const QString& name) {
    return "players/" + id + '/' + name;
}

} // namespace petka
