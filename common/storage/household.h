#pragma once

#include "common/storage/data_files.h"

namespace petka {

inline constexpr auto kFirstPlayerId = "1";

/// A player's data file whose name ends in this holds WordSetSettings of what the player has seen. A restore
/// only adds to such a file, since it cannot make anyone forget a solution.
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

    /// These two functions do nothing if the player has been removed.
    void changePlayer(const QString& id, const Edit& edit);
    void changePlayerFile(const QString& id, const QString& name, const Edit& edit);
    void erasePlayer(const QString& id);
};

/// The name in DataFiles of one of a player's own files.
inline QString playerFileName(const QString& id, const QString& name) {
    return "players/" + id + '/' + name;
}

} // namespace petka
