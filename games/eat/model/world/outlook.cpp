#include "games/eat/model/world/outlook.h"

namespace petka::eat {
namespace {

constexpr int kDirectionsWeighed = 12;
constexpr int kThreatWeight = 10;
constexpr int kPoisonWeight = 2;

} // namespace

Outlook::Outlook(const World& seen, int ageSteps, const Swimmer& ball, Seat seat)
    : seen_(seen), ball_(ball), grip_(seen.grip(seat)) {
    const Box area = seen.view().area();
    const Fixed horizon = 2 * topSpeedOf(ball.size);
    for (Creature creature : seen.habitat().creatures()) {
        // A giant is marked at the edge of the screen, and a lane reaches into the screen.
        const bool shown = area.grown(creature.radius()).contains(creature.centre) ||
                           isGiant(creature.species) || creature.mood == Mood::Warning;
        if (!creature.alive || !shown)
            continue;
        creature.centre += travel(creature.velocity, ageSteps);
        creature.moodTicks -= ageSteps / kStepsPerTick;
        creatures_.push_back(creature);
        const bool asleep = creature.dazed() && creature.moodTicks > kTicksPerSecond / 2;
        if (creature.species == Species::Young || asleep ||
            !within(creature.centre, ball.centre, horizon + 2 * creature.radius() + length(creature.aim)))
            continue;
        if ((creature.radius() > ball.gape() || isGiant(creature.species)) &&
            ball.safeSteps < kBeats * kBeatSteps)
            foresee(creature, kThreatWeight);
        else if (creature.species == Species::Stinger && !ball.body.has(Mutation::Venom))
            foresee(creature, kPoisonWeight);
    }
    if (const Swimmer& rival = seen.ball(otherSeat(seat));
        seen.plan().isArena() && rival.overpowers(ball) && ball.safeSteps < kBeats * kBeatSteps)
        foresee({.centre = rival.centre, .velocity = rival.velocity, .size = rival.size}, kThreatWeight);
}

void Outlook::foresee(const Creature& creature, int weight) {
    Vec velocity = creature.velocity;
    if (creature.mood == Mood::Chasing && creature.prey == Creature::kPlayer &&
        creature.species != Species::Whale)
        velocity = (velocity + withLength(ball_.centre - creature.centre, length(creature.desired))) / 2;
    const int stepsOfMood = creature.moodTicks * kStepsPerTick;
    const bool giant = isGiant(creature.species);
    const Lane body = giant ? hullOf(creature) : Lane{creature.centre, creature.centre, creature.radius()};
    Hazard hazard{{}, weight};
    for (int beat = 0; beat < kBeats; ++beat) {
        const int steps = (beat + 1) * kBeatSteps;
        const Vec moved =
            travel(velocity, creature.mood == Mood::Striking ? std::min(steps, stepsOfMood) : steps);
        hazard.lanes[beat] = {body.from + moved, body.to + moved, body.halfWidth};
    }
    hazards_.push_back(hazard);
    // Arms, jets and a breath stay in the lanes that were announced.
    const bool stays = giant && creature.mood == Mood::Striking && within(velocity, {}, 50);
    const int stepsToStrike = stays ? 0 : stepsOfMood;
    for (const Lane& lane : stays ? reachOf(creature) : creature.lanes()) {
        for (int beat = 0; beat < kBeats; ++beat)
            hazard.lanes[beat] = (beat + 1) * kBeatSteps > stepsToStrike ? lane : body;
        hazards_.push_back(hazard);
    }
}

std::pair<Vec, bool> Outlook::bestWayTo(Vec goal) const {
    const Vec direct = goal == ball_.centre ? ball_.heading : withLength(goal - ball_.centre, 1);
    const auto best = [&](bool dashes) {
        std::pair<Fixed, Vec> least{costOf(direct, dashes, goal), direct};
        for (int turn = 1; turn < kDirectionsWeighed; ++turn) {
            const Vec steering = turned(direct, 360 * turn / kDirectionsWeighed);
            if (const Fixed cost = costOf(steering, dashes, goal); cost < least.first)
                least = {cost, steering};
        }
        return least;
    };
    const auto [cost, steering] = best(false);
    if (cost > kBiteCost && ball_.canDash())
        if (const auto [dashCost, dashSteering] = best(true); dashCost < cost / 2)
            return {dashSteering, true};
    return {steering, false};
}

Fixed Outlook::costOf(Vec steering, bool dashes, Vec goal) const {
    const Plan& plan = seen_.plan();
    const Fixed scale = scaleOf(ball_.size);
    const Fixed margin = 34 * scale;
    Swimmer ball = ball_;
    if (dashes) {
        ball.heading = steering;
        ball.dash();
    }
    Fixed danger = 0;
    Fixed nearest = distance(ball.centre, goal) + 100;
    Fixed summed = 0;
    for (int beat = 0; beat < kBeats; ++beat) {
        ball.swim(steering, seen_.habitat().driftAt(ball.centre, ball.size),
                  seen_.habitat().slowsAt(ball.centre), grip_, plan.terrain, kBeatSteps);
        ball.jump(plan.terrain);
        for (const Hazard& hazard : hazards_) {
            const Lane& lane = hazard.lanes[beat];
            const Vec closest =
                lane.from == lane.to ? lane.from : nearestOnSegment(lane.from, lane.to, ball.centre);
            if (!within(closest, ball.centre, lane.halfWidth + ball.size + margin))
                continue;
            const Fixed depth =
                (lane.halfWidth + ball.size + margin - distance(closest, ball.centre)) / margin;
            danger += hazard.weight * (depth > 1 ? 3 + depth : depth) * (kBeats + 3 - beat) * 2;
        }
        // Passing through the goal is as good as stopping on it.
        nearest = std::min(nearest, distance(ball.centre, goal));
        summed += nearest;
    }
    return danger + (summed / kBeats - distance(ball_.centre, goal)) / scale;
}

} // namespace petka::eat
