#pragma once

#include "games/eat/model/campaign/stage_round.h"

namespace petka::eat {

/// What a player expects of the next second, from one picture of the screen. It foresees that a hunter keeps
/// coming and that an announced strike follows its lane, but nothing that has not begun.
class Outlook {
public:
    static constexpr int kBeatSteps = stepsInMs(100);
    static constexpr int kBeats = 9;

    /// The picture is `ageSteps` old. The player knows where their own ball is without delay.
    Outlook(const StageRound& seen, int ageSteps, const Swimmer& ball);

    /// The creatures in view, each moved on to where it should be by now.
    const std::vector<Creature>& creatures() const { return creatures_; }
    /// What it would cost to swim for a second in one direction, which is at most 1 long: danger, less the
    /// progress toward `goal`.
    Fixed costOf(Vec steering, bool dashes, Vec goal) const;
    /// A cost above this means a likely bite.
    static constexpr Fixed kBiteCost = 700;

private:
    struct Hazard {
        std::array<Lane, kBeats> places;
        int weight;
    };

    void foresee(const Creature& creature, int weight);

    const StageRound& seen_;
    Swimmer ball_;
    std::vector<Creature> creatures_;
    std::vector<Hazard> hazards_;
};

} // namespace petka::eat
