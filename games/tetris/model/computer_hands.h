#pragma once

#include "common/core/computer/human_limits.h"
#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct Manner {
    human::Skill skill{};
    int leastRows = 1; ///< How many rows the computer tries to clear at once; see `bestLanding`.
    /// How the computer picks pieces. Nobody leaves the pick to chance.
    Picker temper = Picker::Hostile;
};

/// Presses keys at a person's pace, starting one reaction time after each piece appears. Picking and placing
/// share that pace. Call `place` or `press` exactly once per step.
class ComputerHands {
public:
    explicit ComputerHands(const Manner& manner = {}) : manner_(manner), keys_(manner.skill.keySteps) {}

    /// Returns this step's key toward the best landing, if a key is due. Only the top `visibleRows` are seen.
    SeatInput place(const Well& well, bool mayDrop = true, int visibleRows = kRows);
    template <typename Choose>
    SeatInput press(const Well& well, Choose choose) {
        keys_.tick();
        return isDue(well) ? SeatInput::press(choose()) : SeatInput{};
    }
    /// Returns the index of the offered piece to pick, if a pick is due. Allows for the falling piece.
    std::optional<int> pick(const Well& well, const Offer& offer);

    const Manner& manner() const { return manner_; }
    void adopt(int leastRows, Picker temper) { manner_ = {manner_.skill, leastRows, temper}; }
    void fields(Fields saved) { keys_.fields(saved); }

private:
    bool isDue(const Well& well) { return well.pieceSteps() >= manner_.skill.reactionSteps && keys_.take(); }

    Manner manner_;
    human::Pace keys_;
};

/// Whether a computer placer may drop its piece. It waits a while for a human picker to pick.
inline bool mayDrop(const Well& well, const Offer& offer) {
    return offer.picked || well.pieceSteps() >= kWaitForPickSteps;
}

} // namespace petka::tetris
