#include "games/eat/model/computer.h"

#include <algorithm>

namespace petka::eat {
namespace {

/// A target position must stay safe for this long after the ball arrives there.
constexpr int kLookAheadSteps = stepsInMs(600);
/// A gap to a threat counts as fully safe if it is at least this wide.
constexpr Fixed kComfortUnits = 14;
constexpr std::array kDodgeUnits{25, 70, 160};

} // namespace

int Computer::stepsToCover(Fixed units) const {
    return (units / travel(skill_.pointerUnitsPerSecond)).whole();
}

SeatInput Computer::decide(const Round& round) {
    // The computer knows where its own ball is without delay, and sees everything else late.
    const PlayerBall& self = round.player();
    if (!hand_ || round.grip() != Grip::Pointer) {
        hand_.emplace(self.centre, seed_, skill_);
        target_ = self.centre;
    }
    eyes_.look(round);
    if (eyes_.open() && --stepsToRethink_ <= 0 && round.grip() == Grip::Pointer) {
        stepsToRethink_ = skill_.reactionSteps;
        target_ = chooseTarget(self);
        hand_->reaim();
    }
    hand_->moveToward(target_);
    return {.path = {hand_->position()}};
}

Vec Computer::chooseTarget(const PlayerBall& self) const {
    const Round& seen = eyes_.seen();
    std::vector<Vec> targets{self.centre};
    for (const Ball& ball : seen.balls()) {
        if (self.fears(ball))
            continue;
        const Vec there = ball.centreAfter(eyes_.age() + stepsToCover(distance(self.centre, ball.centre)));
        const Fixed bite = self.radius + ball.radius - 2 * skill_.aimSpreadUnits;
        targets.push_back(toward(there, self.centre, bite));
    }
    for (const Vec direction : kCompass)
        for (const int units : kDodgeUnits)
            targets.push_back(self.centre + direction * units);

    Vec best = self.centre;
    std::optional<Fixed> bestWorth;
    for (const Vec wanted : targets) {
        const Vec target = seen.field().clamp(wanted);
        if (const Fixed value = worth(self, target); !bestWorth || value > *bestWorth) {
            best = target;
            bestWorth = value;
        }
    }
    return best;
}

Fixed Computer::worth(const PlayerBall& self, Vec target) const {
    const Fixed way = distance(self.centre, target);
    const int now = eyes_.age();
    const int arrival = now + stepsToCover(way);
    Fixed clearance = kComfortUnits;
    Fixed food = 0;
    for (const Ball& ball : eyes_.seen().balls()) {
        const Vec there = ball.centreAfter(arrival);
        const Fixed touch = self.radius + ball.radius;
        if (!self.fears(ball)) {
            if (ball.fadeStepsLeft <= arrival && within(target, there, touch))
                food += ball.radius;
            continue;
        }
        // Relative to the threat, both the move to the target and the wait there are straight lines.
        const Vec start = self.centre - ball.centreAfter(now);
        const Vec stop = target - there;
        const Vec end = target - ball.centreAfter(arrival + kLookAheadSteps);
        const Fixed dash = length(nearestOnSegment(start, stop, {})) - touch;
        const Fixed wait = length(nearestOnSegment(stop, end, {})) - touch;
        // Ignore a threat that is close at the start, unless the move comes closer to it.
        clearance =
            std::min({clearance, wait, dash < length(start) - touch - 1 || dash < 0 ? dash : clearance});
    }
    const Fixed fromCentre = distance(target, eyes_.seen().field().centre());
    return clearance * 100 + food * 400 / (way + 100) - fromCentre / 50;
}

} // namespace petka::eat
