#include "games/bubbles/model/marathon_computer.h"

namespace petka::bubbles {
namespace {

/// The computer starts walking only if the balloons are further away than this.
constexpr Fixed kNearEnoughUnits = 60;
constexpr int kFlightSteps = stepsInMs(400);

} // namespace

SeatInput MarathonComputer::decide(const Marathon& round) {
    eyes_.look(round);
    clicks_.tick();
    if (!eyes_.open())
        return {};
    SeatInput input = fingers_.hold(wayToBalloons(round.man(seat_)));
    if (--stepsToSeeResult_ > 0)
        return input;

    // A dart takes time to arrive, so each throw is aimed at a different balloon.
    const std::vector<Balloon>& balloons = eyes_.seen().balloons();
    const Balloon& target = balloons[(round.shots() + static_cast<int>(seat_)) % balloons.size()];
    const bool onTarget = hand_.moveToward(aimAt(target, round.man(seat_)));
    input.path = {hand_.position()};
    if (onTarget && round.quiver(seat_).darts() > 0 && target.inflateStepsLeft < eyes_.age() &&
        clicks_.take()) {
        input.click = hand_.position();
        hand_.reaim();
        stepsToSeeResult_ = reactionSteps_ + human::kGlanceSteps + (balloons.size() <= 2 ? kFlightSteps : 0);
    }
    return input;
}

Vec MarathonComputer::aimAt(const Balloon& balloon, const Man& man) const {
    const int wind = eyes_.seen().windPercent();
    const Vec velocity = balloon.velocityIn(wind);
    const Vec now = balloon.centre + travel(velocity, eyes_.age());
    const auto secondsTo = [&](Vec position) {
        return distance(man.shoulder(), position) / kDartUnitsPerSecond;
    };
    const Fixed flight = secondsTo(now + velocity * secondsTo(now));
    const Vec drift{kDartDriftUnits * wind * flight * flight / 2, 0};
    return kField.clamp(balloon.range().clamp(now + velocity * flight) - drift);
}

Buttons MarathonComputer::wayToBalloons(const Man& man) const {
    const std::vector<Balloon>& balloons = eyes_.seen().balloons();
    Fixed sum = 0;
    for (const Balloon& balloon : balloons)
        sum += balloon.centre.x;
    const Fixed way = sum / static_cast<int>(balloons.size()) - man.x;
    const Button key = way < 0 ? Button::Left : Button::Right;
    return fingers_.held().has(key) || abs(way) > kNearEnoughUnits ? Buttons{key} : Buttons();
}

} // namespace petka::bubbles
