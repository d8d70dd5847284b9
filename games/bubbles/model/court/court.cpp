// What moves on a court, and what hurts.
#include "games/bubbles/model/court/court.h"

#include <utility>

namespace petka::bubbles {
namespace {

/// A second player appears this far beside the first.
constexpr Fixed kBesideUnits = 70;
constexpr Box kPointerRange = kTourField.grown(kTourField.right);

} // namespace

Court::Court(std::shared_ptr<const Plan> plan, Seed seed)
    : plan_(std::move(plan)), random_(seed), partner_(plan_->contest) {
    const Fixed middle = kTourAir.centre().x;
    place(Seat::First, plan_->contest ? middle / 2 : middle);
    place(Seat::Second, middle * 3 / 2);
    if (plan_->boss != nullptr)
        air_.boss = Boss{plan_->boss};
}

void Court::place(Seat seat, Fixed x) {
    travellers_[seat].man.x = plan().ground.nearestTo(x);
    travellers_[seat].speed = 0;
}

void Court::replan(std::shared_ptr<const Plan> plan) {
    plan_ = std::move(plan);
    air_ = {};
    tally_ = {};
    for (const Seat seat : kSeats)
        place(seat, travellers_[seat].man.x);
}

// Cabins keep their positions, so nothing jumps.
void Court::launch(const TourWave& wave) {
    if (!plan().wavesPileUp)
        air_.balloons.clear();
    for (TourDart& dart : air_.darts)
        ++dart.hits; // A dart still in flight when a wave is cleared does not count as a miss.
    std::erase_if(air_.missiles, [](const Missile& missile) { return missile.hanging; });
    air_.missiles.insert(air_.missiles.end(), wave.icicles.begin(), wave.icicles.end());
    air_.terrain = plan().terrain;
    air_.terrain.add(wave.terrain);
    air_.terrain.advance(steps_);
    if (air_.balloons.size() > Plan::kMostInWave)
        return;
    for (const TourBalloon& balloon : wave.balloons)
        air_.add(balloon);
    for (TourBalloon balloon : wave.scattering) {
        // The direction is never vertical or horizontal, or the balloon could stay out of reach for good.
        const int quarter = random_.below(4);
        balloon.velocity = turned(balloon.velocity, 90 * quarter + random_.between(15, 60));
        air_.add(balloon);
    }
}

Events Court::step(const Input& input) {
    Events events;
    ++steps_;
    air_.terrain.advance();
    if (plan().gusty)
        air_.terrain.gust = sine(Fixed::ratio(360 * (steps_ % kGustCycleSteps), kGustCycleSteps));
    for (const Seat seat : seats())
        moveTraveller(seat, input[seat], events);
    if (const auto change = plan().takesPartner()
                                ? partner_.follow(input[Seat::Second], !hasTurn(Seat::Second))
                                : std::nullopt) {
        const Fixed x = traveller().man.x;
        if (partner_.present()) {
            place(Seat::Second, x + (x < kTourAir.centre().x ? kBesideUnits : -kBesideUnits));
            travellers_[Seat::Second].safeSteps = kSafeAfterHurtSteps;
        }
        events.push_back({.kind = *change, .at = traveller(Seat::Second).shoulder(), .seat = Seat::Second});
    }
    moveBalloons(events);
    moveBoss(events);
    flyDarts(events);
    burnFuses(events);
    std::erase_if(air_.missiles, [&](Missile& missile) { return !moveMissile(missile, events); });
    moveGifts(events);
    return events;
}

void Court::moveTraveller(Seat seat, const SeatInput& input, Events& events) {
    Traveller& player = travellers_[seat];
    for (int* steps : {&player.safeSteps, &player.tripleSteps, &player.dazedSteps})
        *steps = std::max(0, *steps - 1);
    if (player.quiver.tick() && !plan().trickShot())
        events.push_back({.kind = Event::Kind::Reloaded, .seat = seat});
    if (!input.path.empty())
        player.pointer = kPointerRange.clamp(input.path.back());
    const bool repeats =
        input.drag && !plan().trickShot() && player.quiver.repeats() && player.dazedSteps == 0;
    if (input.click || repeats || plan().conditions.hiccupsAt(steps_))
        throwDart(seat, kPointerRange.clamp(input.click.value_or(player.pointer)), events);
    player.walk(player.man.stride(player.dazedSteps == 0 ? input : SeatInput()), plan().ground,
                air_.terrain.gust);
}

Seat Court::seatNearest(Fixed x) const {
    return std::ranges::min(seats(), {}, [&](Seat seat) { return abs(travellers_[seat].man.x - x); });
}

bool Court::isAnyoneBelow(Vec point, Fixed halfWidth) const {
    return !plan().trickShot() && abs(travellers_[seatNearest(point.x)].man.x - point.x) < halfWidth;
}

void Court::moveBalloons(Events& events) {
    int water = 0;
    for (TourBalloon& balloon : air_.balloons) {
        balloon.advance(air_.terrain);
        water += balloon.kind == Kind::Water ? 1 : 0;
        if (balloon.hurts())
            hurtAround(balloon.centre, balloon.radius(), events);
        if (balloon.kind == Kind::Carrier && balloon.present() && !balloon.frozen() && !balloon.resting() &&
            isAnyoneBelow(balloon.centre, kCarrierSightUnits)) {
            balloon.ownSteps = kCarrierRestSteps;
            air_.missiles.push_back({Missile::Kind::Sandbag, balloon.centre + kSandbagOffset});
            events.push_back({Event::Kind::Warned, balloon.centre});
        }
    }
    tally_.raiseTo(Count::Crowd, water);
    std::erase_if(air_.balloons, [&](const TourBalloon& balloon) {
        if (!balloon.escaped())
            return false;
        // An escape is nobody's fault, so it costs whoever can spare a life.
        const Seat payer = std::ranges::max(seats(), {}, [this](Seat seat) {
            return std::pair(travellers_[seat].safeSteps > 0, spareLives(seat));
        });
        ++tally_[Count::Escapes];
        loseLife({.kind = Event::Kind::Escaped, .at = balloon.centre, .seat = payer}, events);
        return true;
    });
}

// Water and lanterns come of themselves. Two strays keep apart, so that both can be seen.
void Court::gatherStrays() {
    if (air_.targets() > kMostStrays)
        return;
    for (TourBalloon& balloon : air_.balloons)
        if (balloon.isTarget() && balloon.present() && balloon.kind != Kind::Water &&
            balloon.kind != Kind::Lantern)
            balloon.strayToward({travellers_[seatNearest(balloon.centre.x)].man.x,
                                 kTourGroundUnits - kStrayHeightUnits - kCellUnits * (balloon.number % 2)});
}

void Court::moveBoss(Events& events) {
    if (!air_.boss)
        return;
    Boss& boss = *air_.boss;
    boss.move();
    boss.kind->act({boss, air_, tally_, events});
    const Seat victim = seats()[boss.attacks % seats().size()];
    const std::vector<Missile> attack = boss.attack(travellers_[victim].man.x, random_);
    air_.missiles.insert(air_.missiles.end(), attack.begin(), attack.end());
    if (!attack.empty())
        events.push_back({Event::Kind::Warned, attack.front().centre});
}

bool Court::moveMissile(Missile& missile, Events& events) {
    if (missile.hanging && isAnyoneBelow(missile.centre, kIcicleSightUnits)) {
        missile.hanging = false;
        events.push_back({Event::Kind::Warned, missile.centre});
    }
    const bool goesOn = missile.advance(air_.terrain);
    if (!missile.flying())
        return true;
    for (TourBalloon& balloon : air_.balloons)
        if (missile.popsBalloons && balloon.isTarget() &&
            within(missile.centre, balloon.centre, balloon.radius() + missile.radius()) &&
            air_.light(balloon, 1, missile.cause))
            ++tally_[Count::Crushed];
    const bool strikes = !missile.returned && hurtAround(missile.centre, missile.radius(), events);
    if (goesOn && !strikes)
        return true;
    breakBoards(missile.centre, missile.radius(), events);
    tally_[Count::Landed] += missile.kind == Missile::Kind::Snowball ? 1 : 0;
    events.push_back({missile.kind == Missile::Kind::Sandbag ? Event::Kind::Landed : Event::Kind::Shattered,
                      missile.centre});
    return false;
}

void Court::moveGifts(Events& events) {
    std::erase_if(air_.gifts, [&](Gift& gift) {
        gift.advance();
        const Seat seat = seatNearest(gift.centre.x);
        if (!travellers_[seat].touches(gift.centre, kGiftReachUnits - kTravellerReachUnits))
            return gift.stepsLeft == 0;
        takeGift(seat, gift, events);
        return true;
    });
}

// The gift of time is for whoever keeps the clock.
void Court::takeGift(Seat seat, const Gift& gift, Events& events) {
    ++tally_[Count::Gifts];
    events.push_back({.kind = Event::Kind::GiftTaken,
                      .at = gift.centre,
                      .amount = gift.kind == Gift::Kind::Star ? kPointsPerStar : 0,
                      .seat = seat,
                      .gift = gift.kind});
    if (gift.kind == Gift::Kind::Triple) {
        travellers_[seat].tripleSteps = kTripleSteps;
    } else if (gift.kind == Gift::Kind::Shield) {
        travellers_[seat].shielded = true;
    } else if (gift.kind == Gift::Kind::Freeze && plan().contest) {
        hurt(otherSeat(seat), events);
    } else if (gift.kind == Gift::Kind::Freeze) {
        for (TourBalloon& balloon : air_.balloons)
            balloon.frozenSteps = balloon.canFreeze() ? kFreezeSteps : 0;
    }
}

bool Court::hurtAround(Vec centre, Fixed radius, Events& events) {
    bool touched = false;
    for (const Seat seat : seats()) {
        if (travellers_[seat].touches(centre, radius)) {
            touched = true;
            hurt(seat, events);
        }
    }
    return touched;
}

// In a contest the aid Sturdy shortens the daze.
void Court::hurt(Seat seat, Events& events) {
    Traveller& player = travellers_[seat];
    if (player.safeSteps > 0)
        return;
    Event event{.kind = Event::Kind::Hurt, .at = player.shoulder(), .seat = seat};
    if (std::exchange(player.shielded, false)) {
        event.kind = Event::Kind::ShieldLost;
    } else if (plan().contest) {
        event.kind = Event::Kind::Dazed;
        player.dazedSteps = kDazedSteps / (1 + aids(seat).sturdy);
    } else {
        loseLife(event, events);
        return;
    }
    player.safeSteps = player.dazedSteps + kSafeAfterHurtSteps;
    events.push_back(event);
}

// One mistake costs one life, even if a dart goes through two friends or a whole row of lanterns escapes.
void Court::loseLife(const Event& cause, Events& events) {
    Traveller& player = travellers_[cause.seat];
    events.push_back(cause);
    player.streak.miss();
    if (player.safeSteps > 0)
        return;
    player.safeSteps = kSafeAfterHurtSteps;
    ++player.hits;
    ++tally_[Count::Hits];
}

void Court::fields(Fields saved) {
    random_.fields(saved["random"]);
    saved["steps"].number(steps_, 0, kMostSteps);
    air_.fields(saved["air"]);
    partner_.fields(saved["partner"]);
    saved["travellers"].array(travellers_.values, &Traveller::fields);
    saved["turn"].choice(turn_, kSeatNames);
    tally_.fields(saved["tally"]);
    chains_.fields(saved["chains"]);
}

} // namespace petka::bubbles
