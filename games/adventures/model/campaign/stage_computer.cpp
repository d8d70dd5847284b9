#include "games/adventures/model/campaign/stage_computer.h"

#include <algorithm>

namespace petka::adventures {
namespace {

/// After this long without progress, the computer player stops hiding from lookouts, and takes risks in a
/// fight.
constexpr int kPatienceSteps = stepsInSeconds(30);
constexpr Fixed kVaultReachUnits = 92;
/// The computer player holds fire if the shot would hit a printer this near.
constexpr Fixed kPrinterMarginUnits = 200;

} // namespace

SeatInput StageComputer::decide(const StageRound& round) {
    if (seat_ >= round.fight().players.size())
        return SeatInput::press(kFireButton);
    if (eyes_.look(round))
        think(round);
    SeatInput input = fingers_.hold(wanted_);
    if (wantsDodge_ && input.held == wanted_)
        wantsDodge_ = !fingers_.tap(kDodgeButton, input);
    else if (round.fight().players[seat_].weapon != wantedWeapon_)
        fingers_.tap(kWeaponButton, input);
    if (!target_)
        return input;
    if (round.status().steps % kFireSteps == 0)
        hand_.reaim();
    hand_.moveToward(round.view().clamp(*target_) - round.view().corner());
    // Hold fire until the pointer is roughly in the target's direction.
    const Vec self = round.fight().players[seat_].centre;
    if (dot(withLength(hand_.position() + round.view().corner() - self, 1), withLength(*target_ - self, 1)) >
        Fixed::ratio(4, 5))
        input.drag = hand_.position();
    return input;
}

void StageComputer::think(const StageRound& now) {
    const Player& self = now.fight().players[seat_];
    Objective objective = chooseObjective(self, eyes_.seen(), eyes_.age(), lastSpot_);
    if (destination_ && objective.goals.empty() && objective.quarry == nullptr)
        objective = {{Cell::at(*destination_)}, destination_};
    lastSpot_ = objective.spot;
    const Course course = courseOf(objective, now);
    steer(course, now);
    aim(objective, course, self);
}

StageComputer::Course StageComputer::courseOf(const Objective& objective, const StageRound& now) {
    const Player& self = now.fight().players[seat_];
    if (const Enemy* quarry = objective.quarry) {
        const Vec way = quarry->centre - self.centre;
        if (quarry->kind->shieldInFront && self.weapon != Weapon::Laser && self.weapon != Weapon::Ruler)
            return {quarry->centre + withLength(-way - quarry->aim * length(way) + across(way) / 4, 190)};
        return {quarry->centre, bestRangeOf(self.weapon)};
    }
    const Terrain& terrain = eyes_.seen().fight().terrain;
    paths_.compute(terrain, objective.goals, eyes_.seen().passage());
    const Cell own = Cell::at(self.centre);
    if (objective.spot && terrain.canWalk(self.centre, *objective.spot))
        return {*objective.spot};
    const Cell next = paths_.next(own);
    const Cell blocked = stopsWalkers(terrain.at(next)) ? next : paths_.next(next);
    const bool obstacle = terrain.at(blocked) == Tile::Boxes || terrain.at(next) == Tile::Low;
    return {paths_.waypoint(terrain, self.centre), 0, obstacle ? std::optional(blocked) : std::nullopt};
}

Threats::Risk StageComputer::judge(Buttons keys, const Course& course, const Threats& threats,
                                   const StageRound& now) const {
    const Fight& fight = now.fight();
    Vec point = fight.players[seat_].centre;
    const Vec velocity = keys.direction() * fight.abilities.unitsPerSecond +
                         now.plan().beltAt(Cell::at(point)) * kBeltUnitsPerSecond +
                         (now.gust().blowing ? now.gust().direction * kGustUnitsPerSecond : Vec{});
    const bool hiding = now.quietSteps() < kPatienceSteps;
    const bool bold = !hiding && now.lockedRoom() != Plan::kNoRoom && fight.boss() == nullptr &&
                      now.leaderOf(now.lockedRoom()) == nullptr;
    Threats::Risk total{keys == fingers_.held() ? 0 : 6};
    int steps = 0;
    for (std::size_t moment = 0; moment < Threats::kMoments.size(); ++moment) {
        const Vec half =
            travel(velocity, Threats::kMoments[moment] - std::exchange(steps, Threats::kMoments[moment])) / 2;
        for (int halves = 0; halves < 2; ++halves)
            if (!stopsWalkers(fight.terrain.at(point + half)))
                point = fight.terrain.pushedOut(point + half, kPlayer.radiusUnits);
        const Threats::Risk risk = threats.at(moment, point);
        total.cost += risk.cost * (5 - static_cast<int>(moment)) / (bold ? 40 : 4) +
                      (hiding ? threats.exposure(moment, point) : 0);
        total.hit = total.hit || (risk.hit && moment < 2);
        const int offCourse = abs(distance(point, course.waypoint) - course.keptDistance).whole();
        if (moment < 2)
            total.cost += course.keptDistance == 0 ? offCourse : offCourse / 3;
    }
    // In a fight, prefer the middle of the arena, or the defended computer, to the corners.
    if (course.keptDistance > 0)
        total.cost +=
            distance(point, fight.ward && !now.plan().colleague ? fight.ward->centre : fight.arena.centre())
                .whole() /
            6;
    return total;
}

void StageComputer::steer(const Course& course, const StageRound& now) {
    const Player& self = now.fight().players[seat_];
    const Threats threats(eyes_.seen().fight(), eyes_.age(), eyes_.seen().view(), self.centre);
    std::optional<Threats::Risk> best;
    for (const Buttons keys : human::kWays) {
        if (const Threats::Risk risk = judge(keys, course, threats, now); !best || risk.cost < best->cost) {
            best = risk;
            wanted_ = keys;
        }
    }
    wantsDodge_ = best && best->hit;
    if (course.obstacle && now.fight().terrain.at(*course.obstacle) == Tile::Low &&
        within(self.centre, course.obstacle->centre(), kVaultReachUnits)) {
        const Vec way = course.obstacle->centre() - Cell::at(self.centre).centre();
        wanted_ =
            std::ranges::max(human::kWays, {}, [&](Buttons keys) { return dot(keys.direction(), way); });
        wantsDodge_ = true;
    }
    wantsDodge_ = wantsDodge_ && self.stepsToDodge == 0;
}

void StageComputer::aim(const Objective& objective, const Course& course, const Player& self) {
    const Fight& seen = eyes_.seen().fight();
    target_.reset();
    wantedWeapon_ = self.weapon;
    if (const Enemy* enemy = enemyToShoot(self, eyes_.seen())) {
        wantedWeapon_ = weaponAgainst(*enemy, self, seen);
        const Fixed gap = distance(enemy->centre, self.centre);
        const Fixed flight =
            gap / (seen.abilities.bulletUnitsPerSecond * figuresOf(self.weapon).speedPercent / 100);
        // Limit the lead, so that the aim at an approaching enemy never ends up behind the player.
        const Vec lead = travel(enemy->velocity, eyes_.age()) + enemy->velocity * flight -
                         seen.wind * (flight * flight / 2);
        target_ = enemy->centre + toward({}, lead, gap * 2 / 3);
    } else if (course.obstacle && seen.terrain.at(*course.obstacle) == Tile::Boxes) {
        target_ = course.obstacle->centre();
    } else if (objective.wall &&
               within(seen.terrain.endOfSight(self.centre, *objective.wall), *objective.wall, kTileUnits)) {
        target_ = objective.wall;
    }
    if (!target_)
        return;
    const Vec way = withLength(*target_ - self.centre, 1);
    const Vec end = seen.terrain.endOfSight(self.centre, self.centre + way * kPrinterMarginUnits);
    if (seen.terrain.at(end + way * 20) == Tile::Printer)
        target_.reset();
}

} // namespace petka::adventures
