#pragma once

#include "games/eat/model/campaign/stage_round.h"

namespace petka::eat {

/// The computer player's forecast of danger for kBeats * kBeatSteps steps, made from one look at the screen.
class Outlook {
public:
    static constexpr int kBeatSteps = stepsInMs(100);
    static constexpr int kBeats = 9;

    /// `seen` is the round as it was `ageSteps` ago, and `ball` is the player's ball as it is now.
    Outlook(const StageRound& seen, int ageSteps, const Swimmer& ball);

    /// Returns the creatures that the player can know of, at their predicted current positions.
    const std::vector<Creature>& creatures() const { return creatures_; }
    /// Returns the danger met minus the progress made toward `goal`, if the ball is steered along `steering`
    /// (length up to 1) for the whole forecast. If `dashes` is true, the ball starts with a dash.
    Fixed costOf(Vec steering, bool dashes, Vec goal) const;
    /// A result of costOf above this means that the ball is likely to be bitten.
    static constexpr Fixed kBiteCost = 700;

private:
    struct Hazard {
        std::array<Lane, kBeats> lanes;
        int weight;
    };

    void foresee(const Creature& creature, int weight);

    const StageRound& seen_;
    Swimmer ball_;
    std::vector<Creature> creatures_;
    std::vector<Hazard> hazards_;
};

} // namespace petka::eat
