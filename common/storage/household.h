#pragma once

#include "common/storage/files/setting.h"

#include <functional>

namespace petka {

/// The values of a profile, sorted into what all players share and what is each one's own.
struct Household {
    ProfileValues shared;
    /// By id, which sorts in the order in which they were added. There is always at least one. In the file, a
    /// player's keys start with `players/ID/`.
    QMap<QString, ProfileValues> players;

    static Household of(const ProfileValues& values);
    ProfileValues values() const;

    /// Does nothing if the player has been removed.
    void changePlayer(const QString& id, const std::function<void(ProfileValues&)>& edit);

    bool operator==(const Household&) const = default;
};

} // namespace petka
