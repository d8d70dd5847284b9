#pragma once

#include "common/core/computer/human_limits.h"
#include "games/tetris/model/offer.h"
#include "games/tetris/model/search.h"

namespace petka::tetris {

struct Manner {
    human::Skill skill{};
    int leastRows = 1; ///< How many rows the computer tries to clear at once; see `bestLanding`.
    /// With Kind the computer picks the most useful piece, with Hostile the most awkward, with Nobody none.
    Picker temper = Picker::Hostile;
};

/// Presses keys at a person's pace, starting one reaction time after each piece appears. Call `place` or
/// `press` exactly once per step, since only they advance the wait between keys, which `pick` also obeys.
class ComputerHands {
public:
    explicit ComputerHands(const Manner& manner = {}) : manner_(manner), keys_(manner.skill.keySteps) {}

    /// Returns the next key press, if one is due, toward the best landing in the top `visibleRows` rows.
    SeatInput place(const Well& well, bool mayDrop = true, int visibleRows = kRows,
                    Turning turning = Turning::Allowed);
    template <typename Choose>
    SeatInput press(const Well& well, Choose choose) {
        keys_.tick();
        return isDue(well) ? SeatInput::press(choose()) : SeatInput{};
    }
    /// The index in `offer` to pick, judged as if the falling piece had landed. Empty if no pick is due.
    std::optional<int> pick(const Well& well, const Offer& offer);

    const Manner& manner() const { return manner_; }
    void adopt(int leastRows, Picker temper) { manner_ = {manner_.skill, leastRows, temper}; }
    void fields(Fields saved) { keys_.fields(saved); }

private:
    bool isDue(const Well& well) { return well.pieceSteps() >= manner_.skill.reactionSteps && keys_.take(); }

    Manner manner_;
    human::Pace keys_;
};

/// Whether the computer may drop its piece. It waits up to kWaitForPickSteps for `offer` to be picked.
inline bool mayDrop(const Well& well, const Offer& offer) {
    return offer.picked || well.pieceSteps() >= kWaitForPickSteps;
}

} // namespace petka::tetris
