#pragma once

#include "common/cup/cup.h"
#include "common/game/info/game_info.h"

#include <span>

namespace petka {

/// Returns an entrant's name. Visitors, and the computers of a cup that is `watched`, are numbered.
Text nameOfEntrant(Profile& profile, std::span<const cup::Entrant> entrants, int index, bool watched = false);

/// A cup, together with what its screens need to show it.
struct Party {
    const cup::Cup& cup;
    std::span<const GameInfo> games;
    Profile& profile;
    bool watched = false; ///< The computer plays for every entrant.

    /// Returns a profile with no values for a visitor.
    PlayerProfile playerOf(int entrant) const {
        return {profile, QString::fromStdString(cup.entrants()[entrant].player)};
    }
    Text nameOf(int entrant) const { return nameOfEntrant(profile, cup.entrants(), entrant, watched); }
    int faceOf(int entrant) const { return cup.entrants()[entrant].face; }
    /// Returns the entry whose form plays the event.
    const GameInfo& gameOf(const Stage& event) const;
    /// Returns "Event 2 of 5", or the words for a final or a decider, for the heat with this index.
    Text titleOfHeat(std::size_t heat) const;
};

/// Returns a merit in this event as a player reads it.
Text meritText(const Stage& event, int merit);

} // namespace petka
