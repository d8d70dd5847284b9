#pragma once

#include "games/tetris/model/round.h"

namespace petka::tetris {

/// Takes every person's seat: it helps in `duo`, and is out to bury the placer in `pick` and `duel`.
class Computer {
public:
    explicit Computer(Seed /*seed*/, const human::Skill& skill = human::kSkilled)
        : reactionSteps_(skill.reactionSteps), placer_(skill) {}

    Input decide(const Round& round);

private:
    int reactionSteps_;
    ComputerPlacer placer_;
};

} // namespace petka::tetris
