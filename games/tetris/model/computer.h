#pragma once

#include "games/tetris/model/campaign/puzzle.h"
#include "games/tetris/model/campaign/stage_round.h"
#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// Plays in place of the people at this keyboard: it steers their pieces and makes their picks.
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
    ComputerHands otherHands_;         ///< Plays for Player 2 in a match between two people.
    std::vector<PuzzleMove> solution_; ///< One move for each piece that was left when the search ran.
    bool thoughtAboutPuzzle_ = false;
};

} // namespace petka::tetris
