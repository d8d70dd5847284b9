#include "games/bubbles/model/computer.h"

namespace petka::bubbles {

Input Computer::decide(const Round& round) {
    eyes_.look(round);
    clicks_.tick();
    if (!eyes_.open() || eyes_.seen().balloons().empty() || --stepsToSeeResult_ > 0)
        return {};

    const auto expected = [&](const Balloon& balloon) {
        return kSky.clamp(balloon.centre + travel(balloon.velocity, eyes_.age()));
    };
    const Balloon nearest = std::ranges::min(eyes_.seen().balloons(), {}, [&](const Balloon& balloon) {
        return distance(expected(balloon), hand_.position());
    });
    const bool onTarget = hand_.moveToward(expected(nearest));
    Input input{.path = {hand_.position()}};
    if (onTarget && clicks_.take()) {
        input.click = hand_.position();
        hand_.reaim();
        stepsToSeeResult_ = human::kReactionSteps + human::kGlanceSteps;
    }
    return input;
}

} // namespace petka::bubbles
