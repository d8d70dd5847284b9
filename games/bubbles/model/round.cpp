#include "games/bubbles/model/round.h"

#include <ranges>

namespace petka::bubbles {

Round::Round(const Mode& mode, Seed seed) : mode_(mode), random_(seed) {
    launch(mode.wave);
}

void Round::launch(const Wave& wave) {
    for (int i = 0; i < wave.balloons; ++i) {
        Balloon balloon = Balloon::launched(wave.radiusUnits, wave.unitsPerSecond, random_);
        if (i < wave.twins + wave.tough)
            balloon.make = i < wave.twins ? Make::Twin : Make::Tough;
        balloon.inflateStepsLeft = wave_ > 1 ? kInflateSteps : 0;
        add(balloon);
    }
    windPercent_ = random_.chance(50) ? wave.windPercent : -wave.windPercent;
}

Events Round::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    // The shot comes first: it was aimed at the balloons as they were drawn.
    const SeatInput& player = input[Seat::First];
    if (player.click && kField.contains(*player.click))
        shoot(*player.click, events);
    man_.walk(player);
    for (Balloon& balloon : balloons_)
        balloon.fly(windPercent_);
    flyDarts(events);
    ++status_.steps;
    --stepsLeft_;

    if (balloons_.empty() && mode_.marathon) {
        nextWave(events);
    } else if (balloons_.empty()) {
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
    if (darts_.size() == kMostDarts)
        return;
    ++shots_;
    events.push_back({Event::Kind::Shot, target});
    if (mode_.marathon)
        darts_.push_back(Dart::thrown(man_.shoulder(), target));
    else
        strike(target, 1, events);
}

std::optional<Make> Round::strike(Vec point, int combo, Events& events) {
    const auto downward = balloons_ | std::views::reverse;
    const auto topmost = std::ranges::find_if(downward, [&](const Balloon& balloon) {
        return balloon.inflateStepsLeft == 0 && balloon.covers(point);
    });
    if (topmost == downward.end())
        return {};
    const Balloon hit = *topmost;
    hits_ += combo == 1 ? 1 : 0;
    if (hit.make == Make::Tough) {
        topmost->make = Make::Plain;
        events.push_back({Event::Kind::Dented, point, hit});
        return hit.make;
    }
    events.push_back({Event::Kind::Popped, point, hit, combo});
    balloons_.erase(std::next(topmost).base());
    ++popped_;
    status_.score += combo * kPointsPerBalloon;
    if (hit.make == Make::Twin)
        for (const Balloon& half : hit.halves())
            add(half);
    return hit.make;
}

void Round::flyDarts(Events& events) {
    for (auto dart = darts_.begin(); dart != darts_.end();) {
        dart->fly(windPercent_);
        const std::optional<Make> struck = strike(dart->tip, dart->hits + 1, events);
        dart->hits += struck ? 1 : 0;
        const bool spent = struck == Make::Tough || !kField.contains(dart->tip) || dart->tip.y > kGroundUnits;
        dart = spent ? darts_.erase(dart) : std::next(dart);
    }
}

void Round::nextWave(Events& events) {
    stepsLeft_ = std::min(kRoundSteps, stepsLeft_ + stepsInSeconds(kWaveBonusSeconds));
    launch(waveNumbered(++wave_));
    events.push_back({Event::Kind::NextWave});
}

void Round::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    man_.fields(saved["man"]);
    saved["balloons"].list(balloons_, 200);
    saved["darts"].list(darts_, kMostDarts);
    saved["stepsLeft"].number(stepsLeft_, 1, kRoundSteps);
    saved["shots"].number(shots_, 0, kMostPoints);
    saved["hits"].number(hits_, 0, shots_);
    saved["popped"].number(popped_, 0, kMostPoints);
    saved["wave"].number(wave_, 1, 100'000);
    saved["windPercent"].number(windPercent_, -100, 100);
    saved.require(!balloons_.empty());
}

} // namespace petka::bubbles
