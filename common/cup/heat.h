#pragma once

#include "common/core/stage/stage.h"
#include "common/cup/handicap.h"

namespace petka::cup {

/// One entrant's part in a Heat.
struct Turn {
    int entrant = 0;     ///< An index into `Cup::entrants()`.
    int par = kUsualPar; ///< The entrant's par as the heat began. Without handicaps, it is the same for all.
    std::optional<int> merit{}; ///< Empty until the turn has been played.
};

/// One event as it is played in one cup.
struct Heat {
    const Stage* event = nullptr;
    std::vector<Turn> turns{}; ///< In the order of play.

    bool begun() const { return turns.front().merit.has_value(); }
    bool over() const { return turns.back().merit.has_value(); }
    /// Returns null if the entrant has no part in the heat.
    const Turn* turnOf(int entrant) const;

    int bonusPercentOf(const Turn& turn) const;
    /// Returns the merit with its bonus, in hundredths. A turn that has not been played has 0.
    std::int64_t standingOf(const Turn& turn) const;
    /// Returns the turn's place among those played so far, counted from 0. Equal turns share the better
    /// place.
    int placeOf(const Turn& turn) const;
    /// Returns the merit as a percentage of the computer player's, which is the unit of a par.
    int achievedIn(const Turn& turn) const;
};

} // namespace petka::cup
