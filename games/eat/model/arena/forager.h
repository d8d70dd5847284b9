#pragma once

#include "common/core/computer/human_limits.h"
#include "games/eat/model/world/world.h"

namespace petka::eat {

/// The computer player of an arena. It acts on each decision one reaction time after making it, and so
/// needs no memory of the world, which lets a round save it.
class Forager {
public:
    Forager(Seed seed, Seat seat) : seat_(seat), random_(seed, Stream::Computer) {}

    SeatInput decide(const World& world, const human::Skill& skill);
    void fields(Fields saved);

private:
    struct Move {
        Vec steering;
        bool dashes = false;
    };

    Move plan(const World& world, const human::Skill& skill);
    Vec goalOf(const World& world, const Swimmer& ball) const;

    Seat seat_;
    Random random_;
    std::array<Move, 2> moves_{}; ///< The move that is being made, and the one that follows it.
    int stepsToNextMove_ = 0;
};

} // namespace petka::eat
