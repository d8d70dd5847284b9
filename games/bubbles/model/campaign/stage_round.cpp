// The course of a stage: its waves, what moves in it, what hurts, and how it ends.

#include "games/bubbles/model/campaign/stage_round.h"

#include <utility>

namespace petka::bubbles {

bool Air::settled() const {
    return darts.empty() &&
           std::ranges::none_of(missiles, [](const Missile& missile) { return !missile.hanging; }) &&
           std::ranges::none_of(balloons, [](const TourBalloon& balloon) {
               return balloon.fuseSteps > 0 || !balloon.present();
           });
}

StageRound::StageRound(const Stage& stage, Seed seed)
    : plan_(std::make_shared<const Plan>(readPlan(stage))), random_(seed),
      stepsLeft_(stepsInSeconds(plan().seconds)) {
    traveller_.man.x = plan().ground.nearestTo(traveller_.man.x);
    traveller_.lives = fullLives();
    if (plan().boss != nullptr)
        air_.boss = Boss{plan().boss};
    launchWave();
}

// Replaces the last wave's balloons, icicles and terrain. Cabins keep their positions, so nothing jumps.
void StageRound::launchWave() {
    const TourWave& wave = plan().waves[wave_++];
    if (!plan().wavesPileUp)
        air_.balloons.clear();
    for (TourDart& dart : air_.darts)
        ++dart.hits; // A dart still in flight when a wave is cleared does not count as a miss.
    std::erase_if(air_.missiles, [](const Missile& missile) { return missile.hanging; });
    air_.missiles.insert(air_.missiles.end(), wave.icicles.begin(), wave.icicles.end());
    air_.terrain = plan().terrain;
    air_.terrain.add(wave.terrain);
    air_.terrain.advance(status_.steps);
    if (air_.balloons.size() > Plan::kMostInWave)
        return;
    for (const TourBalloon& balloon : wave.balloons)
        add(balloon);
    for (TourBalloon balloon : wave.scattering) {
        // The direction is never vertical or horizontal, or the balloon could stay out of reach for good.
        const int quarter = random_.below(4);
        balloon.velocity = turned(balloon.velocity, 90 * quarter + random_.between(15, 60));
        add(balloon);
    }
}

void StageRound::add(TourBalloon balloon) {
    balloon.number = ++balloonsMade_;
    if (balloon.arrivalSteps > kScatterSteps)
        balloon.hue = kTourHues[((balloon.centre.y / kCellUnits).whole() + 3 * wave_) % kTourHues.size()];
    if (balloon.kind == Kind::Ghost)
        balloon.ownSteps = kGhostCycleSteps - 1 - balloon.number % 2 * kGhostCycleSteps / 2;
    air_.balloons.push_back(balloon);
}

// Lives that were lost stay lost, so changing the aids back and forth wins none.
void StageRound::setAids(const SeatAids& aids) {
    aids_ = aids.front();
    traveller_.lives = std::max(1, fullLives() - tally_.hits);
}

Events StageRound::step(const Input& input) {
    Events events;
    if (status_.over())
        return events;
    ++status_.steps;
    air_.terrain.advance();
    if (plan().gusty)
        air_.terrain.gust = sine(Fixed::ratio(360 * (status_.steps % kGustCycleSteps), kGustCycleSteps));
    moveTraveller(input[Seat::First], events);
    moveBalloons(events);
    moveBoss(events);
    flyDarts(events);
    burnFuses(events);
    moveMissiles(events);
    moveGifts(events);
    judge(events);
    return events;
}

void StageRound::moveTraveller(const SeatInput& input, Events& events) {
    traveller_.safeSteps -= traveller_.safeSteps > 0 ? 1 : 0;
    traveller_.tripleSteps -= traveller_.tripleSteps > 0 ? 1 : 0;
    if (traveller_.quiver.tick() && !plan().trickShot())
        events.push_back({Event::Kind::Reloaded});
    if (!input.path.empty())
        traveller_.pointer = kTourField.grown(kTourField.right).clamp(input.path.back());
    const bool repeats = input.drag && !plan().trickShot() && traveller_.quiver.repeats();
    if (input.click || repeats || plan().conditions.hiccupsAt(status_.steps))
        throwDart(kTourField.grown(kTourField.right).clamp(input.click.value_or(traveller_.pointer)), events);
    traveller_.walk(traveller_.man.stride(input), plan().ground, air_.terrain.gust);
}

void StageRound::moveBalloons(Events& events) {
    for (TourBalloon& balloon : air_.balloons) {
        balloon.advance(air_.terrain);
        if (balloon.hurts() && traveller_.touches(balloon.centre, balloon.radius()))
            hurt(events);
        if (balloon.kind == Kind::Carrier && balloon.present() && !balloon.frozen() && !balloon.resting() &&
            !plan().trickShot() && abs(balloon.centre.x - traveller_.man.x) < kCarrierSightUnits) {
            balloon.ownSteps = kCarrierRestSteps;
            air_.missiles.push_back({Missile::Kind::Sandbag, balloon.centre + kSandbagOffset});
            events.push_back({Event::Kind::Warned, balloon.centre});
        }
    }
    std::erase_if(air_.balloons, [&](const TourBalloon& balloon) {
        if (balloon.escaped())
            loseLife({Event::Kind::Escaped, balloon.centre}, events);
        return balloon.escaped();
    });
}

void StageRound::moveBoss(Events& events) {
    if (!air_.boss)
        return;
    air_.boss->move();
    const std::vector<Missile> attack = air_.boss->attack(traveller_.man.x, random_);
    air_.missiles.insert(air_.missiles.end(), attack.begin(), attack.end());
    if (!attack.empty())
        events.push_back({Event::Kind::Warned, attack.front().centre});
}

void StageRound::moveMissiles(Events& events) {
    std::erase_if(air_.missiles, [&](Missile& missile) {
        if (missile.hanging && !plan().trickShot() &&
            abs(missile.centre.x - traveller_.man.x) < kIcicleSightUnits) {
            missile.hanging = false;
            events.push_back({Event::Kind::Warned, missile.centre});
        }
        const bool goesOn = missile.advance(air_.terrain);
        if (!missile.flying())
            return false;
        for (TourBalloon& balloon : air_.balloons)
            if (missile.popsBalloons && balloon.isTarget() &&
                within(missile.centre, balloon.centre, balloon.radius() + Missile::kRadiusUnits))
                balloon.lightFuse(1, missile.cause);
        const bool strikes = traveller_.touches(missile.centre, Missile::kRadiusUnits);
        if (strikes)
            hurt(events);
        if (strikes || !goesOn) {
            breakBoards(missile.centre, Missile::kRadiusUnits, events);
            events.push_back(
                {missile.kind == Missile::Kind::Sandbag ? Event::Kind::Landed : Event::Kind::Shattered,
                 missile.centre});
        }
        return strikes || !goesOn;
    });
}

void StageRound::moveGifts(Events& events) {
    std::erase_if(air_.gifts, [&](Gift& gift) {
        gift.advance();
        if (!traveller_.touches(gift.centre, kGiftReachUnits - kTravellerReachUnits))
            return gift.stepsLeft == 0;
        takeGift(gift.kind);
        events.push_back(
            {.kind = Event::Kind::GiftTaken, .at = gift.centre, .amount = static_cast<int>(gift.kind)});
        return true;
    });
}

void StageRound::takeGift(Gift::Kind kind) {
    ++tally_.gifts;
    switch (kind) {
    case Gift::Kind::Triple: traveller_.tripleSteps = kTripleSteps; break;
    case Gift::Kind::Shield: traveller_.shielded = true; break;
    case Gift::Kind::Time: stepsLeft_ += plan().trickShot() ? 0 : stepsInSeconds(kGiftSeconds); break;
    case Gift::Kind::Freeze:
        for (TourBalloon& balloon : air_.balloons)
            balloon.frozenSteps = balloon.canFreeze() ? kFreezeSteps : 0;
        break;
    }
}

void StageRound::hurt(Events& events) {
    if (traveller_.safeSteps > 0)
        return;
    if (std::exchange(traveller_.shielded, false)) {
        traveller_.safeSteps = kSafeAfterHurtSteps;
        events.push_back({Event::Kind::ShieldLost, traveller_.shoulder()});
    } else {
        loseLife({Event::Kind::Hurt, traveller_.shoulder()}, events);
    }
}

// One mistake costs one life, even if a dart goes through two friends or a whole row of lanterns escapes.
void StageRound::loseLife(const Event& cause, Events& events) {
    events.push_back(cause);
    streak_.miss();
    if (traveller_.safeSteps > 0)
        return;
    traveller_.safeSteps = kSafeAfterHurtSteps;
    --traveller_.lives;
    ++tally_.hits;
}

void StageRound::judge(Events& events) {
    const bool cleared = !air_.hasTargets() && plan().waveSteps == 0;
    const bool lastWave = wave_ == std::ssize(plan().waves);
    stepsLeft_ -= isTimed() || stepsLeft_ > 1 ? 1 : 0;
    const bool exhausted = plan().trickShot() ? dartsInHand() == 0 && air_.settled() : stepsLeft_ == 0;
    if (traveller_.lives > 0 && (air_.boss ? air_.boss->beaten() : cleared && lastWave)) {
        win(events);
    } else if (traveller_.lives == 0 || exhausted) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Lost, traveller_.shoulder()});
    } else if (air_.boss ? air_.boss->weakPointsLost() == wave_ : cleared) {
        launchWave();
        events.push_back({Event::Kind::NextWave});
    } else if (plan().waveSteps > 0 && status_.steps % plan().waveSteps == 0) {
        wave_ = lastWave ? 0 : wave_;
        launchWave();
    } else if (air_.boss && cleared && !air_.boss->open) {
        air_.boss->open = true;
        events.push_back({Event::Kind::BossOpened, air_.boss->shape().weakPoints.front().centre});
    } else if (isTimed() && stepsLeft_ <= kLowStageSteps && stepsLeft_ % kStepsPerSecond == 0) {
        events.push_back({Event::Kind::LowSecond});
    }
}

// The lives and darts that an aid has added earn no points.
void StageRound::win(Events& events) {
    status_.outcome = Outcome::Won;
    if (!plan().conditions.measure)
        status_.score += kPointsPerLife * std::max(1, kLives - tally_.hits) +
                         kPointsPerSecondLeft * (stepsLeft_ / kStepsPerSecond) +
                         kPointsPerDartLeft * std::max(0, plan().trickDarts - tally_.darts);
    events.push_back({Event::Kind::Won});
}

int StageRound::dartsInHand() const {
    return plan().trickShot() ? std::max(0, trickDarts() - tally_.darts) : traveller_.quiver.darts();
}

StageRound StageRound::withTravellerAt(Fixed x) const {
    StageRound moved = *this;
    moved.traveller_.man.x = plan().ground.nearestTo(x);
    moved.traveller_.speed = 0;
    return moved;
}

int StageRound::progressPercent() const {
    auto left = static_cast<std::size_t>(std::ranges::count_if(air_.balloons, &TourBalloon::isTarget));
    for (const TourWave& wave : std::span(plan().waves).subspan(wave_))
        left += wave.balloons.size() + wave.scattering.size();
    return 100 * popped_ / std::max(1, popped_ + static_cast<int>(left));
}

Result StageRound::result() const {
    return Result::ofOneSide(status_, {{"hits", tally_.hits},
                                       {"misses", tally_.misses},
                                       {"darts", tally_.darts},
                                       {"gifts", tally_.gifts},
                                       {"chain", tally_.chain},
                                       {"pops", popped_},
                                       {"progress", progressPercent()}});
}

} // namespace petka::bubbles
