#pragma once

#include "games/tetris/model/campaign/plan.h"
#include "games/tetris/model/versus.h"

namespace petka::tetris {

/// Plays one stage of the campaign: a task in a single well, a match against the computer, or one game
/// between two people.
class StageRound {
public:
    enum class Loss { Buried, OutOfTime, OutOfPieces, Beaten };

    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed);

    Events step(Input input);
    void fields(Fields saved);

    Status status() const;
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return aids_.pacePercent; }
    const Aids& aids() const { return aids_; }
    /// Returns the steps left on the clock, or nothing if there is no time limit or `Aids::noHurry` lifts it.
    std::optional<int> stepsLeft() const;
    const Plan& plan() const { return plan_; }
    /// Returns the match if the task is Rival or Versus, and otherwise null.
    const Versus* match() const { return match_ ? &*match_ : nullptr; }
    /// Returns the stage's board. In a match it stays idle, and `match()` has the boards in play.
    const Board& board() const { return board_; }
    /// Returns the progress toward `Task::amount`. For Bury and Puzzle that is the number of pieces used.
    int progress() const;
    /// Returns how many rows of the well, counted from its top, are visible; see `Plan::lampRows`.
    int litRows() const;
    /// Returns the reason for the loss. Valid only once the stage is lost.
    Loss loss() const;

private:
    /// Applies the twists to the keys that steer a piece.
    void twist(SeatInput& keys) const;
    Result resultOfOneGame(const Versus& match) const;
    int progressPercent() const;
    bool taskIsDone() const;
    bool outOfPieces() const;
    bool outOfTime() const { return stepsLeft() == 0; }

    Plan plan_;
    Aids aids_;
    Board board_;
    ComputerHands placer_; ///< The computer that places the pieces in the task Bury.
    std::optional<Versus> match_;
    bool everPicked_ = false;
};

} // namespace petka::tetris
