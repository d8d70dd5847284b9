#include "games/bubbles/model/campaign/stage_round.h"

#include <utility>

namespace petka::bubbles {

TourDart StageRound::dartToward(Vec at) const {
    return TourDart::thrown(plan().trickShot() ? TourDart::Kind::Arc : TourDart::Kind::Straight,
                            traveller_.shoulder(), at);
}

void StageRound::throwDart(Vec at, Events& events) {
    traveller_.pointer = at;
    if (!canThrow()) {
        events.push_back({Event::Kind::NoDart});
        return;
    }
    traveller_.quiver.take();
    chains_.begin(++tally_.darts);
    events.push_back({Event::Kind::Shot, at});
    TourDart dart = dartToward(at);
    dart.cause = tally_.darts;
    if (traveller_.tripleSteps == 0)
        air_.darts.push_back(dart);
    else
        for (const int degrees : {0, -kTripleSpreadDegrees, kTripleSpreadDegrees})
            air_.darts.push_back({TourDart::Kind::Triple, dart.tip, turned(dart.velocity, degrees),
                                  dart.stepsLeft, dart.cause});
}

// A popped burr adds needles to the darts, and these begin to fly in the next step.
void StageRound::flyDarts(Events& events) {
    if (air_.darts.empty())
        return;
    std::vector<TourDart> flying = std::exchange(air_.darts, {});
    std::erase_if(flying, [&](TourDart& dart) {
        const bool goesOn = flyDart(dart, events);
        if (!goesOn && dart.wouldBeAMiss()) {
            ++tally_.misses;
            streak_.miss();
            events.push_back({Event::Kind::Missed, dart.tip});
        }
        return !goesOn;
    });
    flying.insert(flying.end(), air_.darts.begin(), air_.darts.end());
    air_.darts = std::move(flying);
}

bool StageRound::flyDart(TourDart& dart, Events& events) {
    switch (dart.fly(air_.terrain)) {
    case TourDart::Flight::Ends: return false;
    case TourDart::Flight::Sticks:
        if (air_.terrain.touchedBy(dart.tip, 0)->material == Material::Board) {
            breakBoards(dart.tip, 0, events);
            ++dart.hits;
        } else {
            events.push_back({Event::Kind::Glanced, dart.tip});
        }
        return false;
    case TourDart::Flight::Bounces: events.push_back({Event::Kind::Bounced, dart.tip}); break;
    case TourDart::Flight::Goes: break;
    }
    for (Missile& missile : air_.missiles) {
        if (missile.hanging && within(dart.tip, missile.centre, 2 * Missile::kRadiusUnits)) {
            missile.hanging = false;
            missile.cause = dart.cause;
            ++dart.hits;
            events.push_back({Event::Kind::Warned, missile.centre});
        }
    }
    return strikeBalloons(dart, events) && strikeBoss(dart, events);
}

bool StageRound::strikeBalloons(TourDart& dart, Events& events) {
    const Fixed girth = plan().conditions.has(Twist::Giant) && dart.kind != TourDart::Kind::Needle
                            ? kGiantDartUnits
                            : Fixed();
    for (std::size_t index = air_.balloons.size(); index-- > 0;) {
        TourBalloon& balloon = air_.balloons[index];
        if (balloon.kind == Kind::Dodger && balloon.dodge(dart.tip, dart.velocity)) {
            ++dart.hits; // Tiring a dodger is the way to pop it, so this is no miss.
            events.push_back({Event::Kind::Dodged, balloon.centre});
        }
        const Fixed reach =
            girth + (aids_.steadyHand && balloon.isTarget() ? kSteadyReachUnits : kDartReachUnits);
        if (!within(dart.tip, balloon.centre, balloon.radius() + reach))
            continue;
        // A gift must do no harm, so the darts of a triple throw pass through a Friend balloon.
        const bool spared = !balloon.isTarget() && dart.kind == TourDart::Kind::Triple;
        const Contact contact = spared ? Contact::None : balloon.contactOf(dart.velocity);
        switch (contact) {
        case Contact::None: continue;
        case Contact::Glances: events.push_back({Event::Kind::Glanced, dart.tip}); return false;
        case Contact::Dents:
            countHit(dart);
            balloon.kind = Kind::Plain;
            events.push_back({Event::Kind::Dented, balloon.centre});
            return false;
        case Contact::Pierces:
        case Contact::PopsAndStops:
            countHit(dart);
            pop(index, dart.cause, events);
            return contact == Contact::Pierces;
        }
    }
    return true;
}

bool StageRound::strikeBoss(TourDart& dart, Events& events) {
    if (!air_.boss || air_.boss->beaten())
        return true;
    Boss& boss = *air_.boss;
    const BossShape shape = boss.shape();
    const auto reached = [&](const Part& part) { return within(dart.tip, part.centre, part.radius); };
    const Part& weak = shape.weakPoints.front();
    if (boss.open && reached(weak)) {
        countHit(dart);
        const int points = kPointsPerBossHit * streak_.multiplier();
        status_.score += points;
        boss.open = ++boss.hits % boss.kind->hitsPerWeakPoint != 0;
        events.push_back({boss.open ? Event::Kind::BossHit : Event::Kind::WeakPointLost, weak.centre,
                          weak.radius, 0, points});
        return false;
    }
    if (std::ranges::none_of(shape.hull, reached) && std::ranges::none_of(shape.weakPoints, reached))
        return true;
    events.push_back({Event::Kind::Glanced, dart.tip});
    return false;
}

void StageRound::countHit(TourDart& dart) {
    if (dart.hits++ == 0 && dart.kind != TourDart::Kind::Needle)
        streak_.hit();
}

void StageRound::breakBoards(Vec centre, Fixed radius, Events& events) {
    for (const Vec position : air_.terrain.breakBoards(centre, radius))
        events.push_back({Event::Kind::BoardBroken, position});
}

void StageRound::burnFuses(Events& events) {
    for (std::size_t index = air_.balloons.size(); index-- > 0;) {
        TourBalloon& balloon = air_.balloons[index];
        if (balloon.fuseSteps == 1)
            pop(index, balloon.cause, events);
        else if (balloon.fuseSteps > 1)
            --balloon.fuseSteps;
    }
}

void StageRound::pop(std::size_t index, int cause, Events& events) {
    const TourBalloon popped = air_.balloons[index];
    air_.balloons.erase(air_.balloons.begin() + static_cast<std::ptrdiff_t>(index));
    if (!popped.isTarget()) {
        loseLife({Event::Kind::FriendPopped, popped.centre}, events);
        return;
    }
    const int points = kPointsPerPop * streak_.multiplier();
    status_.score += points;
    const int chain = chains_.extend(cause);
    tally_.chain = std::max(tally_.chain, chain);
    events.push_back({popped.kind == Kind::Water ? Event::Kind::Splashed : Event::Kind::Popped, popped.centre,
                      popped.radius(), popped.hue, plan().conditions.showsPoints() ? points : 0, chain});
    setOff(popped, cause, events);
    for (const TourBalloon& piece : popped.remains())
        add(piece);
    ++popped_;
    if (!plan().gifts.empty() && popped_ % plan().popsPerGift == 0)
        air_.gifts.push_back({plan().gifts[(popped_ / plan().popsPerGift - 1) % plan().gifts.size()],
                              {plan().ground.nearestTo(popped.centre.x), popped.centre.y}});
}

void StageRound::setOff(const TourBalloon& popped, int cause, Events& events) {
    if (popped.kind == Kind::Bomb) {
        events.push_back({Event::Kind::Blast, popped.centre, kBlastUnits});
        breakBoards(popped.centre, kBlastUnits - kCellUnits / 2, events);
        for (TourBalloon& other : air_.balloons)
            if (within(other.centre, popped.centre, kBlastUnits + std::max(Fixed(), other.radius() - 14)))
                other.lightFuse(kFuseSteps, cause);
    } else if (popped.kind == Kind::Ice) {
        events.push_back({Event::Kind::Frost, popped.centre, kFrostUnits});
        for (TourBalloon& other : air_.balloons)
            if (other.canFreeze() && within(other.centre, popped.centre, kFrostUnits + other.radius()))
                other.frozenSteps = kFreezeSteps;
    } else if (popped.kind == Kind::Burr) {
        for (const Vec direction : kCompass)
            air_.darts.push_back({TourDart::Kind::Needle, popped.centre, direction * kNeedleUnitsPerSecond,
                                  kNeedleSteps, cause});
    } else if (popped.kind == Kind::Carrier && !popped.resting()) {
        air_.missiles.push_back({.kind = Missile::Kind::Sandbag,
                                 .centre = popped.centre + kSandbagOffset,
                                 .popsBalloons = true,
                                 .cause = cause});
    }
}

} // namespace petka::bubbles
