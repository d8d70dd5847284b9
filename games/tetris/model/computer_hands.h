#pragma once

#include "common/core/computer/human_limits.h"
#include "games/tetris/model/offer.h"

namespace petka::tetris {

/// How a computer plays, as a rival or in a person's seat.
struct Manner {
    human::Skill skill{};
    int leastRows = 1;               ///< that it saves up to clear at once; see `bestLanding`
    Picker temper = Picker::Hostile; ///< in which it picks; Nobody leaves that to chance
};

/// Taps keys at a person's pace, starting a reaction time after each piece appears. Picking and placing share
/// that pace. Call `place` or `press` once in every step.
class ComputerHands {
public:
    explicit ComputerHands(const Manner& manner = {}) : manner_(manner), keys_(manner.skill.keySteps) {}

    /// This step's key, if there is one. It sees the field down to `visibleRows`.
    SeatInput place(const Well& well, bool mayDrop = true, int visibleRows = kRows);
    /// Taps the key that `choose` returns, if a key is due.
    template <typename Choose>
    SeatInput press(const Well& well, Choose choose) {
        keys_.tick();
        return isDue(well) ? SeatInput::press(choose()) : SeatInput{};
    }
    /// Picks once for each piece, for the field that the falling one will leave.
    std::optional<int> pick(const Well& well, const Offer& offer);

    const Manner& manner() const { return manner_; }
    /// Takes up other habits, at the same pace.
    void adopt(int leastRows, Picker temper) { manner_ = {manner_.skill, leastRows, temper}; }
    void fields(Fields saved) { keys_.fields(saved); }

private:
    bool isDue(const Well& well) { return well.pieceSteps() >= manner_.skill.reactionSteps && keys_.take(); }

    Manner manner_;
    human::Pace keys_;
};

/// A computer that places for a person who picks waits a while for the pick.
inline bool mayDrop(const Well& well, const Offer& offer) {
    return offer.picked || well.pieceSteps() >= kWaitForPickSteps;
}

} // namespace petka::tetris
