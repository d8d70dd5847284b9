#include "games/bubbles/model/round.h"

#include <ranges>

namespace petka::bubbles {

Round::Round(const Mode& mode, Seed seed) : mode_(mode), random_(seed) {
    for (int i = 0; i < mode.balloons; ++i)
        balloons_.push_back(Balloon::launched(mode.radiusUnits, mode.unitsPerSecond, random_));
}

Events Round::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    // The shot comes first: it was aimed at the balloons as they were drawn.
    if (input.click && kField.contains(*input.click))
        shoot(*input.click, events);
    man_.walk(input.held);
    for (Balloon& balloon : balloons_)
        balloon.fly();
    ++status_.steps;
    --stepsLeft_;

    if (balloons_.empty()) {
        status_.outcome = Outcome::Won;
        events.push_back({Event::Kind::Won});
    } else if (stepsLeft_ == 0) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::TimeUp});
    } else if (lowOnTime() && stepsLeft_ % kStepsPerSecond == 0) {
        events.push_back({Event::Kind::LowSecond});
    }
    return events;
}

void Round::shoot(Vec target, Events& events) {
    ++shots_;
    events.push_back({Event::Kind::Shot, target});
    const auto downward = balloons_ | std::views::reverse;
    const auto topmost =
        std::ranges::find_if(downward, [&](const Balloon& balloon) { return balloon.covers(target); });
    if (topmost == downward.end())
        return;
    events.push_back({Event::Kind::Popped, target, *topmost});
    balloons_.erase(std::next(topmost).base());
    ++popped_;
    status_.score += kPointsPerBalloon;
}

} // namespace petka::bubbles
