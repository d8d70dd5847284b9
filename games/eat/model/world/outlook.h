#pragma once

#include "games/eat/model/world/world.h"

namespace petka::eat {

/// The computer player's forecast of danger for kBeats * kBeatSteps steps, made from one look at the screen.
class Outlook {
public:
    static constexpr int kBeatSteps = stepsInMs(100);
    static constexpr int kBeats = 9;

    /// `seen` is the world as it was `ageSteps` ago, and `ball` is the player's ball as it is now.
    Outlook(const World& seen, int ageSteps, const Swimmer& ball, Seat seat = Seat::First);

    /// Returns the creatures that the player can know of, at their predicted current positions.
    const std::vector<Creature>& creatures() const { return creatures_; }
    /// Returns the steering that leads best toward `goal`, and whether only a dash would avoid a bite.
    std::pair<Vec, bool> bestWayTo(Vec goal) const;

private:
    /// A result of costOf above this means that the ball is likely to be bitten.
    static constexpr Fixed kBiteCost = 700;

    struct Hazard {
        std::array<Lane, kBeats> lanes;
        int weight;
    };

    void foresee(const Creature& creature, int weight);
    /// Returns the danger met minus the progress made toward `goal`, if the ball is steered along `steering`
    /// (length up to 1) for the whole forecast. If `dashes` is true, the ball starts with a dash.
    Fixed costOf(Vec steering, bool dashes, Vec goal) const;

    const World& seen_;
    Swimmer ball_;
    Fixed grip_;
    std::vector<Creature> creatures_;
    std::vector<Hazard> hazards_;
};

} // namespace petka::eat
