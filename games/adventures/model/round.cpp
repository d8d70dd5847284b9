#include "games/adventures/model/round.h"

#include <algorithm>

namespace petka::adventures {

Round::Round(const Mode& mode, Seed seed, const Checkpoint& from) : mode_(mode), random_(seed) {
    enter(mode.resit ? Checkpoint{.level = kExamLevel} : from);
}

void Round::enter(const Checkpoint& checkpoint) {
    checkpoint_ = checkpoint;
    status_.score = checkpoint.points;
    status_.steps = checkpoint.steps;
    player_ = {.centre = level().start, .health = checkpoint.health};
    cast_ = {};
    viewTop_ = level().heightUnits - kViewUnits.y;
    begin(currentWave());
}

Wave Round::currentWave() const {
    if (mode_.resit)
        return waveNumbered(waveNumber_);
    return {level().enemies * mode_.enemyPercent / 100, level().enemiesAtOnce + mode_.extraAtOnce,
            checkpoint_.level == kExamLevel};
}

Box Round::room() const {
    const Box floor = level().floor.grown(-kPlayer.radiusUnits);
    return {floor.left, std::max(floor.top, viewTop_ + kPlayer.radiusUnits), floor.right,
            std::min(floor.bottom, view().bottom - kBottomMarginUnits)};
}

int Round::enemiesLeft() const {
    return enemiesToCome_ + cast_.minions();
}

Fixed Round::scrollDanger() const {
    return viewTop_ == 0 ? Fixed(0)
                         : std::clamp<Fixed>(1 - (view().bottom - player_.centre.y) / kWarningUnits, 0, 1);
}

Events Round::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    ++levelSteps_;
    const bool wasOpen = exitOpen();
    viewTop_ = std::max<Fixed>(0, viewTop_ - travel(kScrollUnitsPerSecond));
    SeatInput onMap = input[Seat::First];
    if (onMap.drag)
        onMap.drag->y += viewTop_;
    player_.walk(onMap, room());
    if (const std::vector<Bullet> bullets = player_.fire(onMap); !bullets.empty()) {
        cast_.bullets.insert(cast_.bullets.end(), bullets.begin(), bullets.end());
        events.push_back({Event::Kind::Fired, bullets.front().centre});
    }
    spawn();
    fight(events);
    if (mode_.resit)
        goOnWithResit(events);
    if (exitOpen() && !wasOpen)
        events.push_back({Event::Kind::ExitOpened});
    conclude(events);
    return events;
}

void Round::conclude(Events& events) {
    if (cast_.boss && !cast_.boss->alive()) {
        status_.outcome = Outcome::Won;
        events.push_back({Event::Kind::Won, cast_.boss->centre});
    } else if (player_.health == 0 || player_.centre.y > view().bottom) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Lost, player_.centre});
    } else if (exitOpen() && level().exit.contains(player_.centre)) {
        enter({checkpoint_.level + 1, player_.health, status_.score, status_.steps});
        events.push_back({Event::Kind::Entered});
    }
}

} // namespace petka::adventures
