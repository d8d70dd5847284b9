#pragma once

#include "common/storage/data_files.h"

namespace petka {

inline constexpr auto kFirstPlayerId = "1";

/// The name suffix of the data files that list the puzzles a player has seen, as WordSetSettings. Restoring a
/// backup only adds to these lists, so that no puzzle counts as unseen again.
inline constexpr auto kSeenFileSuffix = "-seen";

/// A profile's values, split into the shared values and each player's own.
struct Household {
    using Edit = std::function<void(ProfileValues&)>;

    ProfileValues shared;
    /// Each player's values, by id. `of` always creates at least one player.
    QMap<QString, ProfileValues> players;
    DataFiles files;

    /// Splits the values of `petka.ini` by owner. A player's keys start with `players/ID/` there.
    static Household of(const ProfileValues& values, DataFiles files = {});
    /// Joins the shared and the players' values into the content of `petka.ini`.
    ProfileValues values() const;

    /// These edit the values and a data file, respectively, of the player `id`. An unknown `id` is ignored.
    void changePlayer(const QString& id, const Edit& edit);
    void changePlayerFile(const QString& id, const QString& name, const Edit& edit);
    void erasePlayer(const QString& id);
};

/// Returns the name by which DataFiles knows the file `name` of the player `id`.
inline QString playerFileName(const QString& id, const QString& name) {
    return "players/" + id + '/' + name;
}

} // namespace petka
