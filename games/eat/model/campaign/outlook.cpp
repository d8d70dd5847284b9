#include "games/eat/model/campaign/outlook.h"

namespace petka::eat {
namespace {

constexpr int kThreatWeight = 10;
constexpr int kPoisonWeight = 2;

} // namespace

Outlook::Outlook(const StageRound& seen, int ageSteps, const Swimmer& ball) : seen_(seen), ball_(ball) {
    const Box area = seen.view().area();
    const Fixed horizon = 2 * topSpeedOf(ball.size);
    for (Creature creature : seen.habitat().creatures()) {
        if (!creature.alive || (!area.grown(creature.radius()).contains(creature.centre) && !creature.lane()))
            continue;
        creature.centre += travel(creature.velocity, ageSteps);
        creature.moodTicks -= ageSteps / kStepsPerTick;
        creatures_.push_back(creature);
        if (creature.species == Species::Young ||
            !within(creature.centre, ball.centre, horizon + creature.radius() + length(creature.aim)))
            continue;
        if (creature.radius() > ball.size && ball.safeSteps < kBeats * kBeatSteps)
            foresee(creature, kThreatWeight);
        else if (creature.species == Species::Stinger)
            foresee(creature, kPoisonWeight);
    }
}

void Outlook::foresee(const Creature& creature, int weight) {
    Vec velocity = creature.velocity;
    if (creature.mood == Mood::Chasing && creature.prey == Creature::kPlayer)
        velocity = (velocity + withLength(ball_.centre - creature.centre, length(creature.desired))) / 2;
    const int stepsOfMood = creature.moodTicks * kStepsPerTick;
    Creature aiming = creature;
    if (creature.species == Species::Amoeba) // The amoeba's arm stays in its announced lane.
        aiming.mood = Mood::Warning;
    const std::optional<Lane> lane = aiming.lane();
    Hazard hazard{{}, weight};
    for (int beat = 0; beat < kBeats; ++beat) {
        const int steps = (beat + 1) * kBeatSteps;
        const bool charging = creature.mood == Mood::Striking && !lane;
        const Vec point = creature.centre + travel(velocity, charging ? std::min(steps, stepsOfMood) : steps);
        hazard.lanes[beat] = {point, point, creature.radius()};
    }
    hazards_.push_back(hazard);
    if (!lane)
        return;
    const int stepsToStrike = creature.mood == Mood::Warning ? stepsOfMood : 0;
    for (int beat = 0; beat < kBeats; ++beat)
        hazard.lanes[beat] =
            (beat + 1) * kBeatSteps > stepsToStrike ? *lane : Lane{lane->from, lane->from, lane->halfWidth};
    hazards_.push_back(hazard);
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
                  seen_.habitat().slowsAt(ball.centre), seen_.grip(), plan.terrain, kBeatSteps);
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
