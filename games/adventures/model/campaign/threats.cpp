#include "games/adventures/model/campaign/threats.h"

#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures {
namespace {

/// A danger farther than this from the player is ignored, since the forecast is short.
constexpr Fixed kMattersUnits = 330;
constexpr int kHitCost = 60;

int momentBefore(std::size_t moment) {
    return moment == 0 ? 0 : Threats::kMoments[moment - 1];
}

} // namespace

Threats::Threats(const Fight& seen, int ageSteps, const Box& view, Vec self)
    : seen_(seen), age_(ageSteps), self_(self) {
    for (const Bullet& shot : seen.enemyShots) {
        if (!view.contains(shot.centre) || !within(shot.centre, self, 2 * kMattersUnits))
            continue;
        for (std::size_t moment = 0; moment < kMoments.size(); ++moment)
            add(moment, {shot.after(age_ + momentBefore(moment)), shot.after(age_ + kMoments[moment]),
                         shot.radius() + kPlayer.radiusUnits, 26, 4});
    }
    for (const Hazard& hazard : seen.hazards)
        addHazard(hazard);
    for (const Enemy& enemy : seen.enemies)
        if (view.contains(enemy.centre))
            addEnemy(enemy);
}

void Threats::add(std::size_t moment, const Zone& zone) {
    if (within(self_, nearestOnSegment(zone.from, zone.to, self_), zone.reach + kMattersUnits))
        zones_[moment].push_back(zone);
}

void Threats::addHazard(const Hazard& hazard) {
    const bool track = hazard.type == Hazard::Type::Track;
    for (std::size_t moment = 0; moment < kMoments.size(); ++moment) {
        const int from = hazard.age + age_ + momentBefore(moment) - hazard.warningSteps;
        const int to = hazard.age + age_ + kMoments[moment] - hazard.warningSteps;
        if (from > (track ? kStepsPerSecond : hazard.activeSteps))
            continue;
        // A moving hazard also makes the stretch ahead of it dangerous.
        const int driven = std::max(0, hazard.age - hazard.warningSteps);
        const Vec rear = hazard.from + travel(hazard.velocity, std::max(0, from) - driven);
        const Vec front = hazard.to + travel(hazard.velocity, std::max(0, to) - driven + stepsInMs(300));
        const bool due = to >= 0 && !track;
        add(moment, {rear, front, hazard.radius + (track ? kPlayer.radiusUnits : 16), 30, due ? 4 : 2, due});
    }
}

void Threats::addEnemy(const Enemy& enemy) {
    if (enemy.kind->role == Kind::Role::Lookout)
        lookouts_.push_back(&enemy);
    if (enemy.kind->touch == Kind::Touch::Harmless || enemy.kind->touch == Kind::Touch::Caught)
        return;
    for (std::size_t moment = 0; moment < kMoments.size(); ++moment)
        add(moment, {enemy.centre + travel(enemy.velocity, age_ + momentBefore(moment)),
                     enemy.centre + travel(enemy.velocity, age_ + kMoments[moment]),
                     enemy.breed.radiusUnits + kPlayer.radiusUnits, 110, 1,
                     enemy.present() && enemy.pose != Pose::Resting});
}

Threats::Risk Threats::at(std::size_t moment, Vec point) const {
    Risk risk;
    for (const Zone& zone : zones_[moment]) {
        const Vec nearest = nearestOnSegment(zone.from, zone.to, point);
        if (!within(point, nearest, zone.reach + zone.margin))
            continue;
        const Fixed gap = distance(point, nearest);
        const bool hit = zone.hurts && gap < zone.reach;
        risk.cost += zone.weight * ((zone.reach + zone.margin - gap).whole() + (hit ? kHitCost : 0));
        risk.hit = risk.hit || hit;
    }
    return risk;
}

int Threats::exposure(std::size_t moment, Vec point) const {
    int cost = 0;
    for (const Enemy* lookout : lookouts_) {
        const Vec eye = lookout->centre + travel(lookout->velocity, age_ + kMoments[moment]);
        const Vec middle = eye + lookout->aim * (kConeUnits * 2 / 3);
        const Fixed gap = distance(point, nearestOnSegment(eye + lookout->aim * 60, middle, point));
        if (gap < kConeUnits / 2 && seen_.terrain.inSight(lookout->centre, point))
            cost += (kConeUnits / 2 - gap).whole() + (isInCone(point, eye, lookout->aim) ? kHitCost : 0);
    }
    return cost;
}

} // namespace petka::adventures
