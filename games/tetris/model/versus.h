#pragma once

#include "common/round/result.h"
#include "games/tetris/model/board.h"
#include "games/tetris/model/computer_hands.h"

namespace petka::tetris {

/// The computer in `versus`, which a practised person can beat.
inline constexpr Manner kUsualRival{{.reactionSteps = stepsInMs(600), .keySteps = kStepsPerSecond / 3}, 2};

/// A match of two boards. Each player places in their own and picks for the other's. Side 0 is Player 1.
class Versus {
public:
    /// A `rival` plays side 1.
    Versus(Seed seed, const std::optional<Manner>& rival, int firstLevel = 0);

    /// Both sides at this computer. Someone alone places from the first seat, and picks from either. Of two
    /// people, Player 1 has the second seat, whose keys are on the left.
    Events step(const Input& input);
    void fields(Fields saved);
    /// Against the computer the result has one side, and between two people two.
    Result result() const;

    // Between two computers each side goes at its own pace.
    Events stepSide(int side, const BoardInput& input);
    /// Counts down to the next game, once this one is over.
    Events stepBetweenGames();
    /// The rubbish that a side has not yet been told of, and whether it has outlasted the other.
    BoardInput newsFor(int side) const;
    /// Takes what a copy of the match on the computer of `side` knows better. Throws ImpossibleState.
    void catchUpWith(const Versus& copy, int side);

    const Board& board(int side) const { return boards_[side]; }
    Seed seed() const { return seed_; }
    bool hasRival() const { return rival_.has_value(); }
    /// From 0.
    int game() const { return game_; }
    bool gameOver() const { return !boards_[0].playing() && !boards_[1].playing(); }
    /// Nothing during a game, or after a drawn one.
    std::optional<int> gameWinner() const;
    int wins(int side) const { return earlier_[side].wins + (gameWinner() == side ? 1 : 0); }
    std::optional<int> winner() const;
    /// Over all games.
    int fours(int side) const { return earlier_[side].fours + boards_[side].tally().fours; }
    int sent(int side) const { return earlier_[side].sent + boards_[side].tally().sent; }
    Status status(int side = 0) const;

private:
    /// What a side has from the games before this one.
    struct Earlier {
        int wins = 0;
        int points = 0;
        int fours = 0;
        int sent = 0;
        PieceCounts counts{};
    };

    PieceCounts counts(int side) const { return earlier_[side].counts + boards_[side].well().counts(); }
    std::array<Board, 2> newBoards() const;

    Seed seed_;
    int firstLevel_;
    int game_ = 0;
    std::optional<ComputerHands> rival_;
    std::array<Board, 2> boards_;
    std::array<Earlier, 2> earlier_{};
    int earlierSteps_ = 0;
    int betweenSteps_ = 0;
};

/// The pick of someone who has the keyboard to themselves.
inline std::optional<int> pickIn(const Input& input) {
    const std::optional<int> pick = pickIn(input[kPickerSeat]);
    return pick ? pick : pickIn(input[kPlacerSeat]);
}

} // namespace petka::tetris
