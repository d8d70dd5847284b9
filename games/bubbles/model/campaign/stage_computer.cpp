#include "games/bubbles/model/campaign/stage_computer.h"

namespace petka::bubbles {
namespace {

constexpr int kPlanSteps = 2 * human::kGlanceSteps;
constexpr int kPlansBeforeMovingOn = 12;
/// The largest timing error in each tick of a forecast. One step misjudges a speed by a twelfth.
constexpr int kMostMisjudgedSteps = 1;
/// The distance that the computer tries to keep from anything that hurts.
constexpr Fixed kSafeMarginUnits = 16;
/// The computer stops walking toward a target at this distance.
constexpr Fixed kThrowingRangeUnits = 150;
constexpr Fixed kArrivedUnits = 3;

Buttons keysFor(int pace) {
    return pace == 0 ? Buttons() : Buttons{pace < 0 ? Button::Left : Button::Right};
}

/// The cost, in danger and distance from `goalX`, of walking at `pace` for `ticks` and then standing.
Fixed costOfWalk(const Forecast& forecast, const StageRound& round, int pace, int ticks, Fixed goalX) {
    Traveller traveller = round.traveller();
    Fixed cost = 0;
    for (int tick = 1; tick < Forecast::kTicks; ++tick) {
        traveller.walk(tick <= ticks ? pace : 0, round.plan().ground, forecast.terrain.gust,
                       Forecast::kTickSteps);
        cost += abs(traveller.man.x - goalX) / 200;
        for (const Forecast::Track& danger : forecast.dangers)
            if (danger.inPlayAt(tick) &&
                traveller.touches(danger.positions[tick], danger.radius + kSafeMarginUnits))
                cost += (traveller.touches(danger.positions[tick], danger.radius + 3) ? 8 : 1) *
                        (Forecast::kTicks + 4 - tick);
    }
    return cost;
}

} // namespace

SeatInput StageComputer::decide(const StageRound& round) {
    eyes_.look(round);
    clicks_.tick();
    const bool planning = steps_++ % kPlanSteps == 0;
    if (!eyes_.open())
        return {};
    if (round.plan().trickShot())
        return playTrickShot(round);

    if (steps_ > walkUntilStep_)
        pace_ = 0;
    SeatInput input = fingers_.hold(keysFor(pace_));
    // The previous plan timed its throw for exactly this step.
    if (throw_ && hand_.moveToward(throw_->at) && planning && round.canThrow() && clicks_.take()) {
        for (const int balloon : throw_->struck)
            claims_.push_back({balloon, steps_ + throw_->flightSteps + skill_.reactionSteps});
        click(input);
    }
    if (throw_)
        input.path = {hand_.position()};
    if (planning)
        plan(round);
    return input;
}

// The walk and the estimate of speeds are revised only once per reaction time.
void StageComputer::plan(const StageRound& round) {
    const bool rethinks = steps_ >= nextThoughtStep_;
    if (!rethinks && !readyToThrow(round)) {
        throw_.reset();
        return;
    }
    if (rethinks) {
        nextThoughtStep_ = steps_ + skill_.reactionSteps;
        misjudgedSteps_ = random_.between(-kMostMisjudgedSteps, kMostMisjudgedSteps);
    }
    const Forecast forecast(eyes_.seen().air(), eyes_.age(), Forecast::kTickSteps + misjudgedSteps_);
    if (rethinks)
        chooseWalk(forecast, round, goal(forecast, round));
    chooseThrow(forecast, round);
}

bool StageComputer::readyToThrow(const StageRound& round) const {
    return round.canThrow() && steps_ + 2 * kPlanSteps >= lastClickStep_ + skill_.clickSteps;
}

void StageComputer::click(SeatInput& input) {
    input.click = hand_.position();
    hand_.reaim();
    lastClickStep_ = steps_;
}

Fixed StageComputer::goal(const Forecast& forecast, const StageRound& round) {
    const Fixed x = round.traveller().man.x;
    if (!eyes_.seen().air().gifts.empty())
        return eyes_.seen().air().gifts.front().centre.x;
    if (plansWithNoThrow_ >= kPlansBeforeMovingOn) {
        plansWithNoThrow_ = 0;
        lookout_ = round.plan().ground.nearestTo(random_.pointIn(kTourAir).x);
    }
    if (lookout_)
        return *lookout_;
    std::optional<Fixed> nearest;
    if (forecast.weakPoint)
        nearest = forecast.weakPoint->positions.front().x;
    for (const Forecast::BalloonTrack& track : forecast.balloons)
        if (track.balloon.isTarget() && (!nearest || abs(track.positions.front().x - x) < abs(*nearest - x)))
            nearest = track.positions.front().x;
    const Fixed target = nearest.value_or(kTourAir.centre().x);
    return std::clamp(x, target - kThrowingRangeUnits, target + kThrowingRangeUnits);
}

void StageComputer::chooseWalk(const Forecast& forecast, const StageRound& round, Fixed goalX) {
    Fixed least = costOfWalk(forecast, round, 0, 0, goalX) - 1;
    pace_ = 0;
    for (const int pace : {-1, 1}) {
        for (const int ticks : {3, 7, 14, Forecast::kTicks}) {
            if (const Fixed cost = costOfWalk(forecast, round, pace, ticks, goalX); cost < least) {
                least = cost;
                pace_ = pace;
                walkUntilStep_ = steps_ + ticks * Forecast::kTickSteps;
            }
        }
    }
}

void StageComputer::chooseThrow(const Forecast& forecast, const StageRound& round) {
    throw_.reset();
    if (!readyToThrow(round))
        return;
    std::erase_if(claims_, [this](const Claim& claim) { return claim.untilStep < steps_; });
    Traveller traveller = round.traveller();
    traveller.walk(steps_ + kPlanSteps / 2 <= walkUntilStep_ ? pace_ : 0, round.plan().ground,
                   forecast.terrain.gust, kPlanSteps);
    Stance stance{traveller.shoulder(), kPlanSteps, hand_.position(), {}};
    for (const Claim& claim : claims_)
        stance.claimed.push_back(claim.balloon);
    Throw best = bestDirectThrow(forecast, stance);
    if (best.worth <= 0 && plansWithNoThrow_ % 3 == 0 && claims_.empty())
        best = bestThrowAllRound(forecast, stance);
    if (best.worth <= 0) {
        ++plansWithNoThrow_;
        return;
    }
    throw_ = std::move(best);
    plansWithNoThrow_ = 0;
    lookout_.reset();
}

// The computer waits for the last throw to play out, searches for the next, walks there, aims and throws.
SeatInput StageComputer::playTrickShot(const StageRound& round) {
    const StageRound& seen = eyes_.seen();
    if (!trick_) {
        if (search_)
            trick_ = search_->tryNext();
        else if (seen.canThrow() && seen.tally().darts == round.tally().darts)
            search_.emplace(seen, Fixed::ratio(random_.between(10, 90), 100));
        return fingers_.hold({});
    }
    const Fixed way = trick_->x - round.traveller().man.x;
    const int pace = way < 0 ? -1 : 1;
    SeatInput input = fingers_.hold(keysFor(abs(way) > kArrivedUnits ? pace : 0));
    const bool aimed = hand_.moveToward(clickToward(round.traveller().shoulder(), trick_->degreesFromLeft));
    input.path = {hand_.position()};
    if (aimed && abs(way) <= kArrivedUnits && clicks_.take()) {
        click(input);
        search_.reset();
        trick_.reset();
    }
    return input;
}

} // namespace petka::bubbles
