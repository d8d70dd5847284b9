#pragma once

#include "common/storage/data_files.h"

namespace petka {

/// The id of the player that a new profile starts with.
inline constexpr auto kFirstPlayerId = "1";

/// A player's data file whose name ends in this holds WordSetSettings of what the player has seen. A restore
/// only adds to such a file, since it cannot make anyone forget a solution.
inline constexpr auto kSeenFileSuffix = "-seen";

/// The values of a profile, sorted into what all players share and what is each one's own.
struct Household {
    using Edit = std::function<void(ProfileValues&)>;

    ProfileValues shared;
    /// By id, which sorts in the order in which they were added. There is always at least one. In
    /// `petka.ini`, a player's keys start with `players/ID/`.
    QMap<QString, ProfileValues> players;
    DataFiles files;

    /// Sorts the values of `petka.ini`.
    static Household of(const ProfileValues& values, DataFiles files = {});
    /// The values of `petka.ini`.
    ProfileValues values() const;

    /// Both do nothing if the player has been removed.
    void changePlayer(const QString& id, const Edit& edit);
    void changePlayerFile(const QString& id, const QString& name, const Edit& edit);
    /// Removes a player's values and data files.
    void erasePlayer(const QString& id);
};

/// The name in DataFiles of one of a player's own files.
inline QString playerFileName(const QString& id, const QString& name) {
    return "players/" + id + '/' + name;
}

} // namespace petka
