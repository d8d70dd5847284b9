#pragma once

#include "games/tetris/model/computer.h"

namespace petka::tetris {

/// Plays one side of a linked round well for some seconds of each game, and then throws it, so that rounds
/// are short.
class HastyPlayer {
public:
    explicit HastyPlayer(int seconds) : goodSteps_(stepsInSeconds(seconds)) {}

    void step(const std::shared_ptr<LinkedRound>& round) {
        const int steps = round->match() != nullptr ? round->match()->board(round->player()).steps()
                                                    : round->round()->board().status().steps;
        if (steps < goodSteps_)
            round->step(computer_.decide(Linked{round}));
        else
            round->step(steps % human::kKeySteps == 0 ? SeatInput::press(Button::Action) : SeatInput{});
    }

private:
    int goodSteps_;
    Computer computer_{0};
};

} // namespace petka::tetris
