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
    if (quiver_.tick())
        events.push_back({Event::Kind::Reloaded});
    const SeatInput& player = input[Seat::First];
    if (player.click)
        throwDart(*player.click, events);
    else if (player.drag && quiver_.repeats())
        throwDart(*player.drag, events);
    move(player, windPercent_);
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

void Marathon::throwDart(Vec target, Events& events) {
    if (!quiver_.take()) {
        events.push_back({Event::Kind::NoDart});
        return;
    }
    countShot(target, events);
    darts_.push_back(Dart::thrown(man().shoulder(), target));
}

bool Marathon::flyDart(Dart& dart, Events& events) {
    dart.fly(windPercent_);
    const std::optional<Balloon::Kind> struck = strike(dart.tip, dart.hits + 1, streak_.multiplier(), events);
    if (struck && dart.hits++ == 0)
        streak_.hit();
    const bool spent =
        struck == Balloon::Kind::Tough || !kField.contains(dart.tip) || dart.tip.y > kGroundUnits;
    if (spent && dart.hits == 0) {
        streak_.miss();
        addTime(aids().noHurry ? 0 : -stepsInSeconds(kMissSeconds));
        events.push_back({Event::Kind::Missed, dart.tip});
    }
    return !spent;
}

Result Marathon::result() const {
    return Result::ofOneSide(status(), {{"waves", wave_ - 1}});
}

void Marathon::fields(Fields saved) {
    Park::fields(saved);
    saved["darts"].list(darts_, std::size_t{2} * Quiver::kDarts);
    saved["wave"].number(wave_, 1, 100'000);
    saved["windPercent"].number(windPercent_, -100, 100);
    quiver_.fields(saved["quiver"]);
    streak_.fields(saved["streak"]);
}

} // namespace petka::bubbles
