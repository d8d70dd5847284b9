#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/model/world/pilot.h"

#include <string>

namespace petka::eat {

/// Plays a round with the computer, and watches that the world is fair to the ball.
class FairnessWatch {
public:
    /// The view may be without food for as long as it takes a crumb to be born in it.
    static constexpr int kLongestFastSteps = stepsInSeconds(1);

    FairnessWatch(const Stage& stage, Seed seed) : round_(stage, seed), computer_(seed) {
        bornAt_.resize(round_.habitat().creatures().size(), kUnborn);
        look();
    }

    /// The first breach of a rule, or nothing.
    std::string play(int steps) {
        while (breach_.empty() && round_.status().steps < steps && !round_.status().over()) {
            for (const Event& event : round_.step(computer_.decide(round_)))
                if (event.kind == Event::Kind::Jumped)
                    safeUntilStep_ = round_.status().steps + kPortalSafeSteps;
            if (round_.status().steps % kStepsPerTick == 0)
                look();
        }
        return breach_;
    }

    int births() const { return births_; }

private:
    static constexpr int kUnborn = -1;

    void note(const std::string& what) {
        if (breach_.empty())
            breach_ = what + " at step " + std::to_string(round_.status().steps);
    }

    // A threat is born out of sight, and could not reach within a second a ball that stayed where it was.
    void lookAtBirth(const Creature& creature) {
        const Swimmer& ball = round_.ball();
        const std::string name(creature.traits().id);
        ++births_;
        if (!round_.isThreat(creature))
            return;
        if (within(creature.centre, ball.centre,
                   creature.size + ball.size + topSpeedOf(ball.size) + kCurrentUnitsPerSecond))
            note("a " + name + " is born too near");
        if (round_.status().steps > 0 &&
            round_.view().area().grown(kUnseenUnits * round_.view().zoom).contains(creature.centre))
            note("a " + name + " is born in view");
    }

    void look() {
        const int now = round_.status().steps;
        const Swimmer& ball = round_.ball();
        for (std::size_t place = 0; place < bornAt_.size(); ++place) {
            const Creature& creature = round_.habitat().creatures()[place];
            if (!creature.alive) {
                bornAt_[place] = kUnborn;
            } else if (bornAt_[place] == kUnborn) {
                bornAt_[place] = now;
                lookAtBirth(creature);
            } else if (now - bornAt_[place] < stepsInSeconds(1) && now >= safeUntilStep_ &&
                       round_.isThreat(creature) && creature.menaceTicks == kGraceTicks &&
                       creature.touches(ball.centre, ball.size)) {
                note("a newborn " + std::string(creature.traits().id) + " bites");
            }
            if (creature.solid() && creature.size <= ball.size &&
                creature.traits().eaters == Eaters::Anyone && round_.view().area().contains(creature.centre))
                lastFoodStep_ = now;
        }
        if (now - lastFoodStep_ > kLongestFastSteps)
            note("no food is in view");
    }

    StageRound round_;
    Pilot computer_;
    std::vector<int> bornAt_;
    int lastFoodStep_ = 0;
    int safeUntilStep_ = 0; ///< after a portal
    int births_ = 0;
    std::string breach_;
};

} // namespace petka::eat
