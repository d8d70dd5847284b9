#pragma once

#include "games/tetris/model/campaign/plan.h"
#include "games/tetris/model/versus.h"

namespace petka::tetris {

/// One stage of Exam Session: a board and its task, or a match against a rival.
class StageRound {
public:
    enum class Loss { Buried, OutOfTime, OutOfPieces, Beaten };

    /// Throws StageError.
    StageRound(const Stage& stage, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);

    Status status() const;
    Result result() const;
    const Plan& plan() const { return plan_; }
    /// Null unless the task is a rival.
    const Versus* match() const { return match_ ? &*match_ : nullptr; }
    /// Of any other task.
    const Board& board() const { return board_; }
    /// How much of the task's amount is done, or for Bury and a puzzle used up.
    int progress() const;
    /// So many rows can be seen, from the top of the well.
    int litRows() const;
    /// Why a lost stage was lost.
    Loss loss() const;

private:
    bool taskIsDone() const;
    bool outOfPieces() const;
    bool outOfTime() const { return plan_.limitSteps && board_.steps() >= *plan_.limitSteps; }

    Plan plan_;
    Board board_;
    ComputerHands placer_; ///< the one who is to be buried
    std::optional<Versus> match_;
    bool everPicked_ = false;
};

} // namespace petka::tetris
