// The throwing and the flight of darts on a court.
#include "games/bubbles/model/court/court.h"

#include <utility>

namespace petka::bubbles {

int Court::dartsInHand(Seat seat) const {
    return plan().trickShot() ? std::max(0, trickDarts() - tally_[Count::Darts])
                              : travellers_[seat].quiver.darts();
}

bool Court::canThrow(Seat seat) const {
    return dartsInHand(seat) > 0 && hasTurn(seat) && travellers_[seat].dazedSteps == 0 &&
           !plan().conditions.has(Twist::TiedHands) && (!plan().trickShot() || air_.settled());
}

TourDart Court::dartToward(Seat seat, Vec at) const {
    return TourDart::thrown(plan().trickShot() ? TourDart::Kind::Arc : TourDart::Kind::Straight,
                            travellers_[seat].shoulder(), at);
}

void Court::throwDart(Seat seat, Vec at, Events& events) {
    Traveller& player = travellers_[seat];
    player.pointer = at;
    if (!canThrow(seat)) {
        events.push_back({.kind = Event::Kind::NoDart, .seat = seat});
        return;
    }
    player.quiver.take();
    turn_ = otherSeat(seat);
    TourDart dart = dartToward(seat, at);
    dart.cause = ++tally_[Count::Darts];
    chains_.begin(dart.cause, seat);
    events.push_back({.kind = Event::Kind::Shot, .at = at, .seat = seat});
    if (player.tripleSteps == 0)
        air_.darts.push_back(dart);
    else
        for (const int degrees : {0, -kTripleSpreadDegrees, kTripleSpreadDegrees})
            air_.darts.push_back({TourDart::Kind::Triple, dart.tip, turned(dart.velocity, degrees),
                                  dart.stepsLeft, dart.cause});
}

void Court::playOut(Seat seat, Vec at) {
    constexpr int kStepsBetweenLooks = 20;
    Events events;
    throwDart(seat, at, events);
    const Input waiting;
    while (!air_.settled() && air_.targets() > 0)
        for (int look = 0; look < kStepsBetweenLooks; ++look)
            step(waiting);
}

// A popped burr adds needles to the darts, and these begin to fly in the next step.
void Court::flyDarts(Events& events) {
    if (air_.darts.empty())
        return;
    std::vector<TourDart> flying = std::exchange(air_.darts, {});
    std::erase_if(flying, [&](TourDart& dart) {
        const bool goesOn = flyDart(dart, events);
        if (!goesOn && dart.wouldBeAMiss()) {
            ++tally_[Count::Misses];
            travellers_[throwerOf(dart)].streak.miss();
            events.push_back({.kind = Event::Kind::Missed, .at = dart.tip, .seat = throwerOf(dart)});
        }
        return !goesOn;
    });
    flying.insert(flying.end(), air_.darts.begin(), air_.darts.end());
    air_.darts = std::move(flying);
}

bool Court::flyDart(TourDart& dart, Events& events) {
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
        if (missile.hanging && within(dart.tip, missile.centre, 2 * missile.radius())) {
            missile.hanging = false;
            missile.cause = dart.cause;
            ++dart.hits;
            events.push_back({Event::Kind::Warned, missile.centre});
        }
    }
    return strikeBalloons(dart, events) && strikeBoss(dart, events);
}

Fixed Court::reachOf(const TourDart& dart) const {
    return aids(throwerOf(dart)).steadyHand ? kSteadyReachUnits : kDartReachUnits;
}

bool Court::strikeBalloons(TourDart& dart, Events& events) {
    const Fixed girth = plan().conditions.has(Twist::Giant) && dart.kind != TourDart::Kind::Needle
                            ? kGiantDartUnits
                            : Fixed();
    const Fixed reach = reachOf(dart);
    for (std::size_t index = air_.balloons.size(); index-- > 0;) {
        TourBalloon& balloon = air_.balloons[index];
        if (balloon.kind == Kind::Dodger && balloon.dodge(dart.tip, dart.velocity)) {
            ++dart.hits; // Tiring a dodger is the way to pop it, so this is no miss.
            events.push_back({Event::Kind::Dodged, balloon.centre});
        }
        // A gift must do no harm, so the darts of a triple throw pass through a Friend balloon.
        if (!within(dart.tip, balloon.centre,
                    balloon.radius() + girth + (balloon.isTarget() ? reach : kDartReachUnits)) ||
            (!balloon.isTarget() && dart.kind == TourDart::Kind::Triple))
            continue;
        if (balloon.contactOf(dart.velocity) != Contact::None && !isSpoiler(dart, balloon))
            return strikeBalloon(index, dart, events);
        if (balloon.kind == Kind::Plain && balloon.present() && isSpoiler(dart, balloon)) {
            balloon.kind = Kind::Armoured;
            ++dart.hits;
            events.push_back({.kind = Event::Kind::Spoiled, .at = balloon.centre, .seat = throwerOf(dart)});
        }
    }
    return true;
}

bool Court::strikeBalloon(std::size_t index, TourDart& dart, Events& events) {
    TourBalloon& balloon = air_.balloons[index];
    const Contact contact = balloon.contactOf(dart.velocity);
    if (contact == Contact::Glances) {
        events.push_back({Event::Kind::Glanced, dart.tip});
        return false;
    }
    countHit(dart);
    if (contact == Contact::Dents) {
        balloon.kind = Kind::Plain;
        events.push_back({Event::Kind::Dented, balloon.centre});
        return false;
    }
    if (balloon.isTarget()) {
        tally_[Count::Banks] += dart.bounced ? 1 : 0;
        tally_[Count::Bends] += dart.blown ? 1 : 0;
        tally_[Count::Needled] += dart.kind == TourDart::Kind::Needle ? 1 : 0;
    }
    pop(index, dart.cause, events);
    return contact == Contact::Pierces;
}

bool Court::strikeBoss(TourDart& dart, Events& events) {
    if (!air_.boss || air_.boss->beaten())
        return true;
    Boss& boss = *air_.boss;
    if (boss.kind->answerDart != nullptr &&
        boss.kind->answerDart({boss, air_, tally_, events}, dart, reachOf(dart))) {
        countHit(dart);
        return false;
    }
    if (!boss.shape().hullReaches(dart.tip))
        return true;
    events.push_back({Event::Kind::Glanced, dart.tip});
    return false;
}

void Court::countHit(TourDart& dart) {
    if (dart.hits++ == 0 && dart.kind != TourDart::Kind::Needle)
        travellers_[throwerOf(dart)].streak.hit();
}

} // namespace petka::bubbles
