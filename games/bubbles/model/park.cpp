#include "games/bubbles/model/park.h"

#include <ranges>

namespace petka::bubbles {

void Park::launch(const Wave& wave, int inflateSteps) {
    for (int i = 0; i < wave.balloons; ++i) {
        Balloon balloon = Balloon::launched(wave.radiusUnits, wave.unitsPerSecond, random_);
        if (i < wave.twins + wave.tough)
            balloon.kind = i < wave.twins ? Balloon::Kind::Twin : Balloon::Kind::Tough;
        balloon.inflateStepsLeft = inflateSteps;
        add(balloon);
    }
}

void Park::countShot(Vec target, Seat seat, Events& events) {
    ++shots_;
    events.push_back({.kind = Event::Kind::Shot, .at = target, .seat = seat});
}

std::optional<Balloon::Kind> Park::strike(Vec point, Seat seat, int combo, Events& events) {
    const auto downward = balloons_ | std::views::reverse;
    const auto topmost = std::ranges::find_if(downward, [&](const Balloon& balloon) {
        return balloon.inflateStepsLeft == 0 &&
               (balloon.covers(point) ||
                (aids(seat).steadyHand && within(point, balloon.centre, balloon.radius + kSteadyReachUnits)));
    });
    if (topmost == downward.end())
        return {};
    const Balloon hit = *topmost;
    hits_ += combo == 1 ? 1 : 0;
    if (hit.kind == Balloon::Kind::Tough) {
        topmost->kind = Balloon::Kind::Plain;
        events.push_back({Event::Kind::Dented, hit.centre});
        return hit.kind;
    }
    events.push_back({Event::Kind::Popped, hit.centre, hit.radius, hit.hue, 0, combo, seat});
    balloons_.erase(std::next(topmost).base());
    ++popped_;
    if (hit.kind == Balloon::Kind::Twin)
        for (const Balloon& half : hit.halves())
            add(half);
    return hit.kind;
}

void Park::award(Event& pop, int multiplier) {
    pop.amount = pop.combo * multiplier * kPointsPerBalloon;
    status_.score += pop.amount;
}

void Park::move(const SeatInput& player, int windPercent) {
    man_.walk(player);
    for (Balloon& balloon : balloons_)
        balloon.fly(windPercent);
    ++status_.steps;
    --stepsLeft_;
}

void Park::watchClock(Events& events) {
    if (stepsLeft_ == 0) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Lost});
    } else if (lowOnTime() && stepsLeft_ % kStepsPerSecond == 0) {
        events.push_back({Event::Kind::LowSecond});
    }
}

void Park::win(Events& events) {
    status_.outcome = Outcome::Won;
    events.push_back({Event::Kind::Won});
}

void Park::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    man_.fields(saved["man"], kField);
    saved["balloons"].list(balloons_, 200);
    saved["stepsLeft"].number(stepsLeft_, status_.over() ? 0 : 1, kRoundSteps);
    saved["shots"].number(shots_, 0, kMostPoints);
    saved["hits"].number(hits_, 0, shots_);
    saved["popped"].number(popped_, 0, kMostPoints);
    saved.require(status_.over() || !balloons_.empty());
}

} // namespace petka::bubbles
