// What a popped balloon earns, and what it sets off.
#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

void Court::breakBoards(Vec centre, Fixed radius, Events& events) {
    for (const Vec position : air_.terrain.breakBoards(centre, radius)) {
        ++tally_[Count::Boards];
        events.push_back({Event::Kind::BoardBroken, position});
    }
}

void Court::burnFuses(Events& events) {
    for (std::size_t index = air_.balloons.size(); index-- > 0;) {
        TourBalloon& balloon = air_.balloons[index];
        if (balloon.fuseSteps == 1)
            pop(index, balloon.cause, events);
        else if (balloon.fuseSteps > 1)
            --balloon.fuseSteps;
    }
}

void Court::pop(std::size_t index, int cause, Events& events) {
    const TourBalloon popped = air_.balloons[index];
    air_.balloons.erase(air_.balloons.begin() + static_cast<std::ptrdiff_t>(index));
    if (!popped.isTarget()) {
        ++tally_[Count::Hearts];
        loseLife({.kind = Event::Kind::FriendPopped, .at = popped.centre, .seat = chains_.throwerOf(cause)},
                 events);
        return;
    }
    events.push_back(scorePop(popped, cause));
    setOff(popped, cause, events);
    for (const TourBalloon& piece : popped.remains())
        air_.add(piece);
    tally_[Count::Iced] += popped.frozen() ? 1 : 0;
    const int pops = ++tally_[Count::Pops];
    if (plan().popsPerGift > 0 && pops % plan().popsPerGift == 0)
        drop({plan().gifts[(pops / plan().popsPerGift - 1) % plan().gifts.size()],
              {plan().ground.nearestTo(popped.centre.x), popped.centre.y}});
}

// In a contest, a blast takes the rival's balloons too, and nobody scores for those.
Event Court::scorePop(const TourBalloon& popped, int cause) {
    const Seat seat = chains_.throwerOf(cause);
    Event event{.kind = popped.kind == Kind::Water ? Event::Kind::Splashed : Event::Kind::Popped,
                .at = popped.centre,
                .radius = popped.radius(),
                .hue = popped.hue,
                .seat = seat};
    if (popped.owner == otherSeat(seat))
        return event;
    event.combo = chains_.extend(cause);
    tally_.raiseTo(Count::Chain, event.combo);
    event.amount = std::min(kMostPointsPerPop, kPointsPerPop + kPointsPerLink * (event.combo - 1));
    if (plan().contest)
        return event;
    event.together = partner_.present() && partner_.notePop(seat, event.combo);
    event.amount *= travellers_[seat].streak.multiplier() * (event.together ? 2 : 1);
    return event;
}

void Court::setOff(const TourBalloon& popped, int cause, Events& events) {
    if (popped.kind == Kind::Bomb) {
        blast(popped.centre, cause, events);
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

// The fire spreads outward, so the nearest balloons are lit first.
void Court::blast(Vec centre, int cause, Events& events) {
    events.push_back({Event::Kind::Blast, centre, kBlastUnits});
    breakBoards(centre, kBlastUnits - kCellUnits / 2, events);
    std::vector<TourBalloon*> reached;
    for (TourBalloon& other : air_.balloons)
        if (within(other.centre, centre, kBlastUnits + std::max(Fixed(), other.radius() - 14)))
            reached.push_back(&other);
    std::ranges::stable_sort(reached, {}, [centre](const TourBalloon* other) {
        return dot(other->centre - centre, other->centre - centre);
    });
    for (TourBalloon* other : reached)
        tally_[Count::Blasted] += air_.light(*other, kFuseSteps, cause) && other->isTarget() ? 1 : 0;
    if (air_.boss && air_.boss->kind->answerBlast != nullptr)
        air_.boss->kind->answerBlast({*air_.boss, air_, tally_, events}, centre);
}

} // namespace petka::bubbles
