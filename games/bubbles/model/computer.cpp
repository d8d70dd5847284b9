#include "games/bubbles/model/computer.h"

namespace petka::bubbles {
namespace {

/// The computer walks only if the balloons are further away than this.
constexpr Fixed kNearEnoughUnits = 60;

} // namespace

SeatInput Computer::decide(const Round& round) {
    eyes_.look(round);
    clicks_.tick();
    keys_.tick();
    SeatInput input;
    if (!eyes_.open() || eyes_.seen().balloons().empty())
        return input;
    if (round.mode().marathon)
        walk(round.man(), input);
    if (--stepsToSeeResult_ > 0)
        return input;

    const bool onTarget = hand_.moveToward(target(round));
    input.path = {hand_.position()};
    if (onTarget && clicks_.take()) {
        input.click = hand_.position();
        hand_.reaim();
        stepsToSeeResult_ = reactionSteps_ + human::kGlanceSteps;
    }
    return input;
}

Vec Computer::aimAt(const Balloon& balloon, const Man& man) const {
    const int wind = eyes_.seen().windPercent();
    const Vec velocity = balloon.velocityIn(wind);
    const Vec now = balloon.centre + travel(velocity, eyes_.age());
    if (!eyes_.seen().mode().marathon)
        return kSky.clamp(now);
    const auto secondsTo = [&](Vec place) { return distance(man.shoulder(), place) / kDartUnitsPerSecond; };
    const Fixed flight = secondsTo(now + velocity * secondsTo(now));
    const Vec drift{kDartDriftUnits * wind * flight * flight / 2, 0};
    return kField.clamp(balloon.range().clamp(now + velocity * flight) - drift);
}

Vec Computer::target(const Round& round) const {
    const std::vector<Balloon>& balloons = eyes_.seen().balloons();
    // A dart takes time, so the next one goes to another balloon.
    if (round.mode().marathon)
        return aimAt(balloons[round.shots() % balloons.size()], round.man());
    return aimAt(std::ranges::min(balloons, {},
                                  [&](const Balloon& balloon) {
                                      return distance(aimAt(balloon, round.man()), hand_.position());
                                  }),
                 round.man());
}

void Computer::walk(const Man& man, SeatInput& input) {
    const std::vector<Balloon>& balloons = eyes_.seen().balloons();
    Fixed sum = 0;
    for (const Balloon& balloon : balloons)
        sum += balloon.centre.x;
    const Fixed way = sum / static_cast<int>(balloons.size()) - man.x;
    const Button key = way < 0 ? Button::Left : Button::Right;
    if (held_.has(key))
        input.held = held_;
    else if (abs(way) > kNearEnoughUnits && keys_.take())
        input = SeatInput::press(key);
    held_ = input.held;
}

} // namespace petka::bubbles
