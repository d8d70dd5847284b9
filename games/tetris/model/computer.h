#pragma once

#include "common/core/human_limits.h"
#include "games/tetris/model/game.h"

namespace petka::tetris {

/// Taps keys at a person's pace, starting a reaction time after each piece appears.
class ComputerPlacer {
public:
    std::optional<Button> decide(const Game& game);

private:
    human::Pace keys_{human::kKeySteps};
};

/// A game with the computer in the placer's seat if the mode says so.
class Match {
public:
    Match(const Mode& mode, Seed seed) : game_(mode, seed) {}

    /// `input` is from the people at the keyboard.
    Events step(const Input& input);
    void setHandling(const Handling& handling) { game_.setHandling(handling); }

    const Game& game() const { return game_; }
    const Status& status() const { return game_.status(); }

private:
    Game game_;
    ComputerPlacer placer_;
};

/// Takes every person's seat: it helps in `duo`, and is out to bury the placer in `pick`.
class Computer {
public:
    explicit Computer(Seed /*seed*/) {}

    Input decide(const Match& match);

private:
    ComputerPlacer placer_;
};

} // namespace petka::tetris
