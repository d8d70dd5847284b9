#pragma once

#include "common/core/human_limits.h"
#include "games/eat/model/round.h"

namespace petka::eat {

/// Plays with the pointer: goes for the best food that a straight, clear path reaches, or else for room.
class Computer {
public:
    explicit Computer(Seed seed) : seed_(seed) {}

    SeatInput decide(const Round& round);

private:
    Vec chooseTarget(const PlayerBall& self) const;
    Fixed worth(const PlayerBall& self, Vec target) const;

    Seed seed_;
    human::Eyes<Round> eyes_;
    std::optional<human::Hand> hand_;
    Vec target_;
    int stepsToRethink_ = 0;
};

} // namespace petka::eat
