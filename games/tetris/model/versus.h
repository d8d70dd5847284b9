#pragma once

#include "common/round/result.h"
#include "games/tetris/model/board.h"
#include "games/tetris/model/computer_hands.h"

namespace petka::tetris {

/// The speed and style of the computer opponent in `versus`, set so that a practised person can win.
inline constexpr Manner kUsualRival{{.reactionSteps = stepsInMs(600), .keySteps = kStepsPerSecond / 3}, 2};

/// A two-player match: each places pieces on their own board and picks for the other. Side 0 is Player 1.
class Versus {
public:
    /// If `rival` is given, the computer plays side 1 in that manner.
    Versus(Seed seed, const std::optional<Manner>& rival, int firstLevel = 0);
    /// Returns a match whose `step` takes the input of `toRelayed`.
    static Versus relayed(Seed seed);

    /// Advances both boards on one computer. A lone player steers with `Seat::First`. With two people, Player
    /// 1 has `Seat::Second`, whose keys are on the left, and Player 2 has `Seat::First`.
    Events step(const Input& input);
    void fields(Fields saved);
    /// `Result::sides` has an entry for each human player.
    Result result() const;
    void setAids(const SeatAids& aids) { aids_ = aids; }
    /// Against the computer the whole match runs at the player's pace. Two people's wells each have their
    /// own.
    int pacePercent() const { return rival_ ? aids_[0].pacePercent : 100; }
    const Aids& aids(int side) const { return aids_[side]; }

    // The next four functions let a network game step and synchronise each board separately.
    Events stepSide(int side, const BoardInput& input);
    /// Counts down to the next game, once this one is over.
    Events stepBetweenGames();
    /// The input that board `side` is owed: grey rows not yet received, and `stop` if the other has ended.
    BoardInput pendingInputFor(int side) const;
    /// Catches up with `copy` of this match. If both are in the same game, only board `side` is copied. If
    /// `copy` is in a later game, all of it is. Throws ImpossibleState if the two conflict.
    void catchUpWith(const Versus& copy, int side);

    const Board& board(int side) const { return boards_[side]; }
    Seed seed() const { return seed_; }
    bool hasRival() const { return rival_.has_value(); }
    /// Returns the index of the current game, counted from 0.
    int game() const { return game_; }
    bool gameOver() const { return !boards_[0].playing() && !boards_[1].playing(); }
    /// Returns the player (0 or 1) who has won the current game. Empty during the game, and after a draw.
    std::optional<int> gameWinner() const;
    int wins(int side) const { return earlier_[side].wins + (gameWinner() == side ? 1 : 0); }
    std::optional<int> winner() const;
    /// Over the whole match, `fours` counts a player's four-row clears, and `sent` the grey rows they sent.
    int fours(int side) const { return earlier_[side].fours + boards_[side].tally().fours; }
    int sent(int side) const { return earlier_[side].sent + boards_[side].tally().sent; }
    Status status(int side = 0) const;

private:
    /// One player's totals from the earlier games of the match.
    struct Earlier {
        int wins = 0;
        int points = 0;
        int fours = 0;
        int sent = 0;
        PieceCounts counts{};
    };

    PieceCounts counts(int side) const { return earlier_[side].counts + boards_[side].well().counts(); }
    std::array<Board, 2> newBoards() const;
    Events stepRelayed(const Input& input);

    Seed seed_;
    int firstLevel_;
    bool relayed_ = false;
    SeatAids aids_{};
    int game_ = 0;
    std::optional<ComputerHands> rival_;
    std::array<Board, 2> boards_;
    std::array<Earlier, 2> earlier_{};
    int earlierSteps_ = 0;
    int betweenSteps_ = 0;
};

/// Returns the index of the offered piece whose key was pressed in either seat, for a lone player.
inline std::optional<int> pickIn(const Input& input) {
    const std::optional<int> pick = pickIn(input[kPickerSeat]);
    return pick ? pick : pickIn(input[kPlacerSeat]);
}

} // namespace petka::tetris
