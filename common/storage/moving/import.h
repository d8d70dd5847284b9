#pragma once

#include "common/storage/moving/bundle.h"

namespace petka::moving {

/// Where one player of a bundle goes in the profile.
struct Arrival {
    enum class Place {
        Namesake, ///< The progress joins that of the player with the same name.
        Unused,   ///< The player takes the place of `players::unused`.
        Added
    };

    QString from; ///< The player's id in the bundle.
    QString to;   ///< The player's id in the profile.
    Place place = Place::Added;
};

struct ImportPlan {
    std::vector<Arrival> arrivals;
    /// How many of the added players have to be left out, for the profile to stay within `players::kMost`.
    int surplus = 0;
    /// Whether the import changed anything. Only `importInto` sets it.
    bool changed = false;

    /// Returns a player's id in the profile. A player who stays behind becomes a guest, whose id is empty.
    QString idHere(const QString& idInBundle) const;
};

ImportPlan planImport(Profile& profile, const Bundle& bundle);

/// Backs the profile up, merges the bundle into it, and waits for the save. Returns the plan that was carried
/// out. Throws MoveError. Close the games' forms first, since they hold copies of progress.
ImportPlan importInto(Profile& profile, const Bundle& bundle);

} // namespace petka::moving
