#pragma once

#include "common/core/fields.h"
#include "common/core/maths/steps.h"
#include "games/bubbles/model/event.h"

#include <span>

namespace petka::bubbles {

/// Whether a second player is playing beside the first, and whether the two are popping together.
class Partner {
public:
    /// The second player leaves after doing nothing for this long.
    static constexpr int kIdleSteps = stepsInSeconds(15);
    /// A chain counts as running for this long after its latest pop.
    static constexpr int kChainSteps = stepsInMs(350);

    explicit Partner(bool present = false) : present_(present) {}

    bool present() const { return present_; }
    /// Returns the seats that are taken.
    std::span<const Seat> seats() const { return std::span(kSeats).first(present_ ? 2 : 1); }

    /// Call once a step with the second seat's input. A throw joins, and idleness leaves unless the player
    /// `waits` for their turn. Returns Joined or Left if either has happened.
    std::optional<Event::Kind> follow(const SeatInput& input, bool waits = false);
    /// Notes a pop, which is number `link` of its chain. Returns true if the other seat's chain is running.
    bool notePop(Seat seat, int link);

    void fields(Fields saved);

private:
    bool present_;
    int idleSteps_ = 0;
    PerSeat<int> chainStepsLeft_;
};

} // namespace petka::bubbles
