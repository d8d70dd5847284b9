#pragma once

#include "games/tetris/model/campaign/puzzle.h"
#include "games/tetris/model/campaign/stage_round.h"
#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// Takes every person's seat at this computer. It helps in `duo`, and is out to bury whoever else it picks
/// for.
class Computer {
public:
    explicit Computer(Seed /*seed*/, const human::Skill& skill = human::kSkilled)
        : hands_({skill}), otherHands_({skill}) {}

    Input decide(const Round& round);
    Input decide(const Versus& match);
    Input decide(const Sprint& sprint);
    Input decide(const StageRound& round);
    Input decide(const Linked& linked);

private:
    SeatInput solve(const Board& board);

    ComputerHands hands_;
    ComputerHands otherHands_;         ///< of the second person, where there are two
    std::vector<PuzzleMove> solution_; ///< its last move is for the last offer
    bool thoughtAboutPuzzle_ = false;
};

} // namespace petka::tetris
