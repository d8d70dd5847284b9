#pragma once

#include "games/tetris/model/campaign/puzzle.h"
#include "games/tetris/model/campaign/stage_round.h"
#include "games/tetris/model/link/linked_round.h"
#include "games/tetris/model/sprint.h"

namespace petka::tetris {

/// Plays in place of the people at this keyboard: it steers their pieces and makes their picks.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled)
        : hands_({skill}), otherHands_({skill}), random_(seed, Stream::Computer) {}

    Input decide(const Round& round);
    Input decide(const Versus& match);
    Input decide(const Sprint& sprint);
    Input decide(const StageRound& round);
    Input decide(const Linked& linked);

private:
    SeatInput solve(const Board& board);
    SeatInput playSide(ComputerHands& hands, const Versus& match, int side, bool hasPicked = false);
    /// Now and then turns a drop in `keys` into a step aside, and the next key into the drop. A slower pace
    /// leaves time to aim, so it has fewer slips. A piece that has slipped is taken back, if the aids allow.
    SeatInput withSlips(SeatInput keys, const Well& well, const Aids& aids);

    ComputerHands hands_;
    ComputerHands otherHands_; ///< Plays for Player 2 in a match between two people.
    Random random_;
    std::optional<int> slippedAt_; ///< The falling piece's age in steps when it slipped, until it is dropped.
    bool regrets_ = false;         ///< Whether the last piece was dropped after a slip.
    std::vector<PuzzleMove> solution_; ///< One move for each piece that was left when the search ran.
    bool thoughtAboutPuzzle_ = false;
};

} // namespace petka::tetris
