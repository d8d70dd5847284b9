#pragma once

#include "games/eat/model/evolution/evolution.h"
#include "games/eat/model/world/pilot.h"

namespace petka::eat {

/// The computer player of a run. It takes a mutation that combines with one of its own, or else any.
class EvolutionComputer {
public:
    explicit EvolutionComputer(Seed seed, const human::Skill& skill = human::kSkilled,
                               Seat /*seat*/ = Seat::First)
        : skill_(skill), random_(seed, Stream::Computer) {}

    SeatInput decide(const Evolution& run);

private:
    SeatInput choose(const Evolution& run);

    human::Skill skill_;
    Random random_;
    std::optional<Pilot>
        pilot_; ///< Empty while the world stands still, so that it forgets what it saw before.
    std::optional<int> wanted_;
};

} // namespace petka::eat
