#pragma once

#include "common/core/computer/human_limits.h"
#include "common/core/input/input.h"
#include "common/round/result.h"

namespace petka {

/// The score of a contest between two seats: a single game, or the best of three.
class Match {
public:
    static constexpr int kMostGames = 3;
    static constexpr int kBreakSteps = stepsInMs(3200); ///< The pause between two games.

    /// `games` is 1 or kMostGames.
    explicit Match(int games) : games_(games) {}

    void add(Seat seat, int points);
    /// Gives the game in play to its `leader()`. A tied game goes to nobody.
    void endGame();
    /// Sets both sides' points back to 0 for the next game.
    void beginGame() { points_ = {}; }

    int games() const { return games_; }
    int gamesPlayed() const { return played_; }
    int winsNeeded() const { return games_ / 2 + 1; }
    int wins(Seat seat) const { return wins_[seat]; }
    /// Returns the side's points in the latest game.
    int points(Seat seat) const { return points_[seat]; }
    /// Returns the side's points in all games.
    int total(Seat seat) const { return totals_[seat]; }
    /// Returns the seat with more points in the latest game, or nothing if they are level.
    std::optional<Seat> leader() const;
    bool over() const;
    /// Returns the seat that has won more games or, if they are level, more points in all. Nothing for a
    /// draw.
    std::optional<Seat> winner() const;

    /// Returns the skill of a computer in the second seat, which tries harder when it is behind in games, and
    /// eases off when it is ahead.
    human::Skill skillOfComputer() const;
    /// Against the computer, the status is the first seat's, and a draw is a loss.
    Status status(int steps, bool againstComputer) const;
    /// The result has two sides or, against the computer, only the first.
    Result result(int steps, bool againstComputer) const;

    void fields(Fields saved);

private:
    Outcome outcomeOf(Seat seat) const;

    int games_;
    int played_ = 0;
    PerSeat<int> points_;
    PerSeat<int> totals_;
    PerSeat<int> wins_;
};

} // namespace petka
