#include "games/eat/model/round.h"

#include "games/eat/model/spawner.h"

#include <algorithm>

namespace petka::eat {
namespace {

// A moving ball is checked for touches at this spacing, which can miss only a graze of under 0.02 units.
constexpr Fixed kSweepStrideUnits = 2;

} // namespace

Round::Round(const Mode& mode, Seed seed, Grip grip, Vec shape) : mode_(mode), random_(seed), grip_(grip) {
    reshape(shape);
}

Events Round::step(const Input& input) {
    Events events;
    if (input.stop && !status_.over())
        status_.outcome = Outcome::Stopped;
    if (status_.over())
        return events;
    if (input.fieldShape)
        reshape(*input.fieldShape);
    steer(input[Seat::First], events);
    if (grip_ == Grip::Waiting || status_.over())
        return events;
    ++status_.steps;
    if (mode_.endless)
        zoomOut();
    moveBalls();
    if (--stepsToWave_ <= 0)
        spawnWave();
    sweepTo(player_.centre, events);
    return events;
}

void Round::steer(const SeatInput& input, Events& events) {
    if (input.pointerLost && grip_ == Grip::Pointer)
        grip_ = Grip::Waiting;
    if (const Vec heading = input.direction(); heading != Vec{}) {
        grip_ = Grip::Free;
        sweepTo(field_.clamp(player_.centre + travel(heading * kArrowUnitsPerSecond)), events);
        return;
    }
    for (const Vec pointer : input.path)
        followPointer(field_.clamp(pointer), events);
}

void Round::followPointer(Vec pointer, Events& events) {
    if (grip_ != Grip::Pointer) {
        if (!within(pointer, player_.centre, player_.radius))
            return;
        // Taking hold moves the ball under the pointer. That waits if the move would touch a threat.
        const auto fatal = [&](const Ball& ball) {
            return pointer != player_.centre && ball.solid() && player_.fears(ball) &&
                   within(nearestOnSegment(player_.centre, pointer, ball.centre), ball.centre,
                          player_.radius + ball.radius);
        };
        if (std::ranges::any_of(balls_, fatal))
            return;
        grip_ = Grip::Pointer;
    }
    sweepTo(pointer, events);
}

// Meets balls in the order in which the path reaches them, growing on the way.
void Round::sweepTo(Vec target, Events& events) {
    while (!status_.over()) {
        player_.centre = toward(player_.centre, target, kSweepStrideUnits);
        for (std::size_t index = balls_.size(); index-- > 0 && !status_.over();)
            if (balls_[index].solid() && reaches(balls_[index]))
                meet(index, events);
        if (player_.centre == target)
            return;
    }
}

bool Round::reaches(const Ball& ball) const {
    const Fixed help = aids_.steadyHand && !player_.fears(ball) ? kSteadyReachUnits : Fixed();
    return within(player_.centre, ball.centre, player_.radius + ball.radius + help);
}

void Round::meet(std::size_t index, Events& events) {
    const Ball met = balls_[index];
    if (player_.fears(met) && spareLives() == 0) {
        status_.outcome = Outcome::Lost;
        events.push_back({Event::Kind::Eaten, met});
        return;
    }
    balls_.erase(balls_.begin() + static_cast<std::ptrdiff_t>(index));
    if (player_.fears(met)) {
        ++timesSpared_;
        events.push_back({Event::Kind::Spared, met});
        return;
    }
    const PlayerBall before = player_;
    player_.eat(met);
    ++status_.score;
    events.push_back({Event::Kind::Ate, met});
    for (const Ball& ball : balls_)
        if (before.fears(ball) && !player_.fears(ball))
            events.push_back({Event::Kind::Outgrew, ball});
    grow(events);
}

void Round::grow(Events& events) {
    if (!mode_.endless && player_.radius > kWinRadiusUnits) {
        status_.outcome = Outcome::Won;
        events.push_back({Event::Kind::Won});
    } else if (mode_.endless && status_.score % kFoodPerStage == 0) {
        mode_.pressure = pressureAt(level());
        events.push_back({Event::Kind::NextStage});
    }
}

// Everything shrinks toward the player, who stays under the pointer. Gaps shrink with the radii, so no two
// balls come to touch, and none becomes larger than another.
void Round::zoomOut() {
    const Fixed excess = 1 - kStartRadiusUnits / player_.radius;
    const Fixed shrink = travel(excess * kZoomPercentPerSecond / 100);
    const Fixed scale = 1 - shrink;
    zoomedOut_ += shrink;
    player_.radius = player_.radius * scale;
    for (Ball& ball : balls_) {
        ball.radius = ball.radius * scale;
        ball.centre = player_.centre + (ball.centre - player_.centre) * scale;
    }
    std::erase_if(balls_, [](const Ball& ball) { return ball.radius < kSpeckRadiusUnits; });
}

void Round::followHabit(Ball& ball) const {
    if (ball.habit == Habit::Drift)
        return;
    const bool hunts = ball.habit == Habit::Hunt;
    if (--ball.habitStepsLeft == 0 || hunts != player_.fears(ball))
        ball.habit = Habit::Drift;
    else if (hunts)
        ball.turn(player_.centre - ball.centre, kHunterTurnPercentPerSecond);
    else if (player_.gapTo(ball) < kFrightUnits)
        ball.turn(ball.centre - player_.centre, kRunawayTurnPercentPerSecond);
}

void Round::moveBalls() {
    for (Ball& ball : balls_) {
        followHabit(ball);
        ball.centre = ball.centreAfter(1);
        // A dangerous ball never turns solid on top of the player.
        const bool heldBack = ball.fadeStepsLeft == 1 && player_.fears(ball) && player_.touches(ball);
        if (!ball.solid() && !heldBack)
            --ball.fadeStepsLeft;
    }
    std::erase_if(balls_, [&](const Ball& ball) { return ball.goneFrom(field_); });
}

void Round::spawnWave() {
    stepsToWave_ = mode_.pressure.waveSteps;
    // In `endless` the zoom also brings balls nearer, so new threats start further away.
    const int berth = (kFadeSteps + kWarningSteps) * (mode_.endless ? 4 : 3) / 3;
    const int safeSteps = std::max(berth, kSafeOpeningSteps - status_.steps);
    for (int i = 0; i < kBallsPerWave; ++i)
        add(spawnBall({field_, player_, balls_, mode_.pressure, safeSteps}, random_));
}

void Round::reshape(Vec shape) {
    const Fixed aspect = std::clamp(shape.x / shape.y, 1 / kLongestAspect, kLongestAspect);
    const Fixed area = kFieldUnits.x * kFieldUnits.y;
    const Fixed right = squareRoot(area * aspect);
    if (abs(right - field_.right) < Fixed::ratio(1, 10))
        return;
    const Box reshaped{0, 0, right, area / right};
    const auto moved = [&](Vec p) {
        return Vec{p.x * reshaped.right / field_.right, p.y * reshaped.bottom / field_.bottom};
    };
    const Vec player = moved(player_.centre);
    for (Ball& ball : balls_) {
        const Fixed before = distance(ball.centre, player_.centre);
        ball.centre = moved(ball.centre);
        // Keep each threat at least as far from the player as it was before.
        if (player_.fears(ball) && distance(ball.centre, player) < before)
            ball.centre = player + withLength(ball.centre - player, before);
    }
    player_.centre = player;
    field_ = reshaped;
    if (grip_ == Grip::Pointer)
        grip_ = Grip::Waiting;
}

void Round::fields(Fields saved) {
    status_.fields(saved["status"]);
    random_.fields(saved["random"]);
    saved["grip"].choice(grip_, {"waiting", "free", "pointer"});
    saved["fieldWidth"].number(field_.right, 300, 1100);
    saved["fieldHeight"].number(field_.bottom, 300, 1100);
    saved["player"]["centre"].point(player_.centre);
    saved["player"]["radius"].number(player_.radius, kSmallestRadiusUnits, 500);
    saved["balls"].list(balls_, 2000);
    saved["stepsToWave"].number(stepsToWave_, 0, stepsInSeconds(60));
    saved["timesSpared"].number(timesSpared_, 0, Aids::kSturdiest);
    saved["zoomedOut"].number(zoomedOut_, -1, kMostPoints);
    saved.require(field_.grown(1).contains(player_.centre));
    if (mode_.endless)
        mode_.pressure = pressureAt(level());
}

} // namespace petka::eat
