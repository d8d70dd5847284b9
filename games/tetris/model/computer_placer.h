#pragma once

#include "common/core/human_limits.h"
#include "games/tetris/model/game.h"

namespace petka::tetris {

/// Taps keys at a person's pace, starting a reaction time after each piece appears.
class ComputerPlacer {
public:
    ComputerPlacer() = default;
    explicit ComputerPlacer(const human::Skill& skill)
        : reactionSteps_(skill.reactionSteps), keys_(skill.keySteps) {}

    /// Adds this step's key, if there is one, to `input`.
    void decide(const Game& game, SeatInput& input);
    void fields(Fields saved) { keys_.fields(saved); }

private:
    int reactionSteps_ = human::kReactionSteps;
    human::Pace keys_{human::kKeySteps};
};

} // namespace petka::tetris
