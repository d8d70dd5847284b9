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
Fixed costOfWalk(const Forecast& forecast, const Ground& ground, Traveller traveller, int pace, int ticks,
                 Fixed goalX) {
    Fixed cost = 0;
    for (int tick = 1; tick < Forecast::kTicks; ++tick) {
        traveller.walk(tick <= ticks ? pace : 0, ground, forecast.terrain.gust, Forecast::kTickSteps);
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
    const Court& court = round.court();
    eyes_.look(court);
    clicks_.tick();
    const bool planning = steps_++ % kPlanSteps == 0;
    if (!eyes_.open())
        return {};
    if (seat_ > court.seats().back())
        return {.click = hand_.position()}; // A throw joins the game.
    if (court.plan().trickShot())
        return playTrickShot(court);

    if (steps_ > walkUntilStep_)
        pace_ = 0;
    SeatInput input = fingers_.hold(keysFor(pace_));
    // The previous plan timed its throw for exactly this step.
    if (throw_ && hand_.moveToward(throw_->at) && planning && court.canThrow(seat_) && clicks_.take()) {
        for (const int balloon : throw_->struck)
            claims_.push_back({balloon, steps_ + throw_->flightSteps + skill_.reactionSteps});
        click(input);
    }
    if (throw_)
        input.path = {hand_.position()};
    if (planning)
        plan(court);
    return input;
}

// The walk and the estimate of speeds are revised only once per reaction time.
void StageComputer::plan(const Court& court) {
    const bool rethinks = steps_ >= nextThoughtStep_;
    if (!rethinks && !readyToThrow(court)) {
        throw_.reset();
        return;
    }
    if (rethinks) {
        nextThoughtStep_ = steps_ + skill_.reactionSteps;
        misjudgedSteps_ = random_.between(-kMostMisjudgedSteps, kMostMisjudgedSteps);
    }
    const Forecast forecast(eyes_.seen().air(), eyes_.age(), Forecast::kTickSteps + misjudgedSteps_);
    if (rethinks)
        chooseWalk(forecast, court, goal(forecast, court));
    chooseThrow(forecast, court);
}

bool StageComputer::readyToThrow(const Court& court) const {
    return court.canThrow(seat_) && steps_ + 2 * kPlanSteps >= lastClickStep_ + skill_.clickSteps;
}

void StageComputer::click(SeatInput& input) {
    input.click = hand_.position();
    hand_.reaim();
    lastClickStep_ = steps_;
}

Fixed StageComputer::goal(const Forecast& forecast, const Court& court) {
    const Fixed x = court.traveller(seat_).man.x;
    if (!eyes_.seen().air().gifts.empty())
        return eyes_.seen().air().gifts.front().centre.x;
    if (plansWithNoThrow_ >= kPlansBeforeMovingOn) {
        plansWithNoThrow_ = 0;
        lookout_ = court.plan().ground.nearestTo(random_.pointIn(kTourAir).x);
    }
    if (lookout_)
        return *lookout_;
    const auto inRangeOf = [x](Fixed target) {
        return std::clamp(x, target - kThrowingRangeUnits, target + kThrowingRangeUnits);
    };
    std::optional<Fixed> nearest;
    if (!forecast.weakPoints.empty())
        return inRangeOf(forecast.weakPoints.front().positions.front().x);
    for (const Forecast::BalloonTrack& track : forecast.balloons)
        if (track.balloon.isTarget() && (!nearest || abs(track.positions.front().x - x) < abs(*nearest - x)))
            nearest = track.positions.front().x;
    return inRangeOf(nearest.value_or(kTourAir.centre().x));
}

void StageComputer::chooseWalk(const Forecast& forecast, const Court& court, Fixed goalX) {
    Fixed least = costOfWalk(forecast, court.plan().ground, court.traveller(seat_), 0, 0, goalX) - 1;
    pace_ = 0;
    for (const int pace : {-1, 1}) {
        for (const int ticks : {3, 7, 14, Forecast::kTicks}) {
            if (const Fixed cost =
                    costOfWalk(forecast, court.plan().ground, court.traveller(seat_), pace, ticks, goalX);
                cost < least) {
                least = cost;
                pace_ = pace;
                walkUntilStep_ = steps_ + ticks * Forecast::kTickSteps;
            }
        }
    }
}

void StageComputer::chooseThrow(const Forecast& forecast, const Court& court) {
    throw_.reset();
    if (!readyToThrow(court))
        return;
    std::erase_if(claims_, [this](const Claim& claim) { return claim.untilStep < steps_; });
    Traveller traveller = court.traveller(seat_);
    traveller.walk(steps_ + kPlanSteps / 2 <= walkUntilStep_ ? pace_ : 0, court.plan().ground,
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
SeatInput StageComputer::playTrickShot(const Court& court) {
    const Court& seen = eyes_.seen();
    if (!trick_) {
        if (search_)
            trick_ = search_->tryNext();
        else if (seen.canThrow(seat_) && seen.tally()[Count::Darts] == court.tally()[Count::Darts])
            search_.emplace(seen, seat_, Fixed::ratio(random_.between(10, 90), 100));
        return fingers_.hold({});
    }
    const Fixed way = trick_->x - court.traveller(seat_).man.x;
    const int pace = way < 0 ? -1 : 1;
    SeatInput input = fingers_.hold(keysFor(abs(way) > kArrivedUnits ? pace : 0));
    const bool aimed =
        hand_.moveToward(clickToward(court.traveller(seat_).shoulder(), trick_->degreesFromLeft));
    input.path = {hand_.position()};
    if (aimed && abs(way) <= kArrivedUnits && clicks_.take()) {
        click(input);
        search_.reset();
        trick_.reset();
    }
    return input;
}

} // namespace petka::bubbles
