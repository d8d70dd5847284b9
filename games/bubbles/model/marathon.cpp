#include "games/bubbles/model/marathon.h"

namespace petka::bubbles {

Marathon::Marathon(const Mode& mode, Seed seed) : Park(seed) {
    launchWave(mode.wave);
}

void Marathon::launchWave(const Wave& wave) {
    launch(wave, wave_ > 1 ? kInflateSteps : 0);
    windPercent_ = random().chance(50) ? wave.windPercent : -wave.windPercent;
}

Events Marathon::step(const Input& input) {
    Events events;
    if (status().over())
        return events;
    for (const Seat seat : seats())
        useHand(seat, input[seat], events);
    if (const std::optional<Event::Kind> change = partner_.follow(input[Seat::Second]))
        events.push_back({.kind = *change, .at = secondMan_.shoulder(), .seat = Seat::Second});
    if (partner_.present())
        secondMan_.walk(input[Seat::Second]);
    move(input[Seat::First], windPercent_);
    std::erase_if(darts_, [&](Dart& dart) { return !flyDart(dart, events); });
    if (!balloons().empty()) {
        watchClock(events);
        return events;
    }
    darts_.clear(); // Darts still in flight when a wave is cleared do not count as misses.
    addTime(stepsInSeconds(kWaveBonusSeconds));
    launchWave(waveNumbered(++wave_));
    events.push_back({Event::Kind::NextWave});
    return events;
}

void Marathon::useHand(Seat seat, const SeatInput& player, Events& events) {
    Quiver& quiver = quivers_[seat];
    if (quiver.tick())
        events.push_back({.kind = Event::Kind::Reloaded, .seat = seat});
    if (!player.click && !(player.drag && quiver.repeats()))
        return;
    if (!quiver.take()) {
        events.push_back({.kind = Event::Kind::NoDart, .seat = seat});
        return;
    }
    const Vec target = player.click.value_or(player.drag.value_or(Vec{}));
    countShot(target, seat, events);
    darts_.push_back(Dart::thrown(man(seat).shoulder(), target, seat));
}

bool Marathon::flyDart(Dart& dart, Events& events) {
    dart.fly(windPercent_);
    Streak& streak = streaks_[dart.seat];
    const std::optional<Balloon::Kind> struck = strike(dart.tip, dart.seat, dart.hits + 1, events);
    if (struck && struck != Balloon::Kind::Tough) {
        Event& pop = events.back();
        pop.together = partner_.notePop(dart.seat, pop.combo);
        award(pop, streak.multiplier() * (pop.together ? 2 : 1));
    }
    if (struck && dart.hits++ == 0)
        streak.hit();
    const bool spent =
        struck == Balloon::Kind::Tough || !kField.contains(dart.tip) || dart.tip.y > kGroundUnits;
    if (spent && dart.hits == 0) {
        streak.miss();
        addTime(aids(dart.seat).noHurry ? 0 : -stepsInSeconds(kMissSeconds));
        events.push_back({.kind = Event::Kind::Missed, .at = dart.tip, .seat = dart.seat});
    }
    return !spent;
}

Result Marathon::result() const {
    return Result::ofOneSide(status(), {{"waves", wave_ - 1}});
}

void Marathon::fields(Fields saved) {
    Park::fields(saved);
    saved["darts"].list(darts_, 2 * kSeats.size() * Quiver::kDarts);
    saved["wave"].number(wave_, 1, 100'000);
    saved["windPercent"].number(windPercent_, -100, 100);
    partner_.fields(saved["partner"]);
    secondMan_.fields(saved["secondMan"], kField);
    saved["quivers"].array(quivers_.values, &Quiver::fields);
    saved["streaks"].array(streaks_.values, &Streak::fields);
}

} // namespace petka::bubbles
