#include "games/bubbles/model/tricks/tricks_computer.h"

#include "games/bubbles/model/campaign/aiming.h"

namespace petka::bubbles {
namespace {

/// A first throw is misjudged by up to this much, besides the hand's own error.
constexpr int kMisjudgedTenthsOfDegree = 110;
constexpr int kThrowsBeforeGivingUp = 5;
constexpr int kReactionsToThink = 4;

} // namespace

SeatInput TricksComputer::decide(const Tricks& round) {
    const Court& court = round.court();
    if (seat_ > court.seats().back())
        return {.click = hand_.position()}; // A throw joins the game.
    if (round.phase() != Tricks::Phase::Playing || !court.canThrow(seat_)) {
        stepsReady_ = 0;
        return fingers_.hold({});
    }
    if (stepsReady_++ == 0) {
        misjudgedDegrees_ = Fixed::ratio(random_.between(-kMisjudgedTenthsOfDegree, kMisjudgedTenthsOfDegree),
                                         10 * (1 + round.throws()));
        hand_.reaim();
    }
    if (round.throws() >= kThrowsBeforeGivingUp)
        return SeatInput::press(kGiveUpButton);
    const Traveller& self = court.traveller(seat_);
    const Fixed way = round.solution().x - self.man.x;
    const bool arrived = abs(way) <= Solution::kSlackUnits;
    const Button key = way < 0 ? Button::Left : Button::Right;
    SeatInput input = fingers_.hold(arrived ? Buttons() : Buttons{key});
    const bool aimed =
        hand_.moveToward(clickToward(self.shoulder(), round.solution().degreesFromLeft + misjudgedDegrees_));
    input.path = {hand_.position()};
    if (aimed && arrived && stepsReady_ >= kReactionsToThink * skill_.reactionSteps)
        input.click = hand_.position();
    return input;
}

} // namespace petka::bubbles
