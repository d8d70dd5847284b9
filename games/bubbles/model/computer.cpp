#include "games/bubbles/model/computer.h"

namespace petka::bubbles {

SeatInput Computer::decide(const Round& round) {
    eyes_.look(round);
    clicks_.tick();
    SeatInput input;
    if (!eyes_.open() || eyes_.seen().balloons().empty() || --stepsToSeeResult_ > 0)
        return input;

    const bool onTarget = hand_.moveToward(target());
    input.path = {hand_.position()};
    if (onTarget && clicks_.take()) {
        input.click = hand_.position();
        hand_.reaim();
        stepsToSeeResult_ = reactionSteps_ + human::kGlanceSteps;
    }
    return input;
}

Vec Computer::target() const {
    const auto positionOf = [this](const Balloon& balloon) {
        return kSky.clamp(balloon.centre + travel(balloon.velocity, eyes_.age()));
    };
    return positionOf(std::ranges::min(eyes_.seen().balloons(), {}, [&](const Balloon& balloon) {
        return distance(positionOf(balloon), hand_.position());
    }));
}

} // namespace petka::bubbles
