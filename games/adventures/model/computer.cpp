#include "games/adventures/model/computer.h"

#include <algorithm>

namespace petka::adventures {
namespace {

constexpr std::array kLookAheadSteps{stepsInMs(150), stepsInMs(350), stepsInMs(600)};
constexpr Fixed kEnemyMarginUnits = 110;
constexpr Fixed kShotMarginUnits = 25;
/// With nothing to fetch, the computer player waits this far below the view's top, to see enemies coming.
constexpr Fixed kHomeUnits = 480;

} // namespace

SeatInput Computer::decide(const Round& round) {
    if (seat_ >= round.fight().players.size())
        return SeatInput::press(kFireButton);
    const bool glanced = eyes_.look(round);
    if (!eyes_.open() || eyes_.seen().checkpoint() != round.checkpoint())
        return fingers_.hold({});
    if (glanced)
        wanted_ = std::ranges::min(human::kWays, {}, [&](Buttons keys) { return cost(round, keys); });
    SeatInput input = fingers_.hold(wanted_);
    if (const std::optional<Vec> aim = target(self(round).centre)) {
        if (round.levelSteps() % kFireSteps == 0)
            hand_.reaim();
        hand_.moveToward(round.view().clamp(*aim) - Vec{0, round.view().top});
    }
    input.drag = round.cleared() ? std::nullopt : std::optional(hand_.position());
    return input;
}

Vec Computer::goal(const Round& now) const {
    const Round& seen = eyes_.seen();
    if (self(now).health < kPlayer.health)
        for (const Coffee& coffee : seen.fight().coffees)
            if (coffee.centre.y < seen.view().bottom - kWarningUnits)
                return coffee.centre;
    if (!seen.gifts().empty()) {
        const bool hurt = self(now).health <= kPlayer.health / 2;
        return std::ranges::min(seen.gifts(), {},
                                [&](const Gift& gift) {
                                    return hurt && gift.upgrade == Upgrade::Rest
                                               ? -1
                                               : static_cast<int>(gift.upgrade);
                                })
            .centre;
    }
    if (seen.exitOpen())
        return seen.level().exit.centre();
    return {kViewUnits.x / 2, seen.view().top + kHomeUnits};
}

Fixed Computer::cost(const Round& now, Buttons keys) const {
    const Round& seen = eyes_.seen();

    Fixed total = keys == fingers_.held() ? 0 : 3;
    for (const int ahead : kLookAheadSteps) {
        const Vec spot = now.room().clamp(
            self(now).centre +
            travel(keys.direction() * self(now).gear.unitsPerSecond(now.fight().abilities), ahead));
        const auto crowding = [&](Vec centre, Vec velocity, Fixed margin) {
            const Fixed gap = distance(spot, centre + travel(velocity, eyes_.age() + ahead));
            return seen.view().contains(centre) ? std::max<Fixed>(0, kPlayer.radiusUnits + margin - gap)
                                                : Fixed(0);
        };
        for (const Enemy& enemy : seen.fight().enemies)
            total += crowding(enemy.centre, enemy.velocity, enemy.breed.radiusUnits + kEnemyMarginUnits);
        for (const Bullet& shot : seen.fight().enemyShots)
            total += 3 * crowding(shot.centre, shot.velocity, kEnemyShot.radiusUnits + kShotMarginUnits);
        if (seen.view().top > 0)
            total += 3 * std::max<Fixed>(0, spot.y - (seen.view().bottom - kWarningUnits));
        total += distance(spot, goal(now)) / 10;
    }
    return total;
}

std::optional<Vec> Computer::target(Vec from) const {
    std::optional<Vec> best;
    Fixed nearest = 0;
    for (const Enemy& enemy : eyes_.seen().fight().enemies) {
        const Vec now = enemy.centre + travel(enemy.velocity, eyes_.age());
        const Fixed gap = distance(now, from);
        // Shoot the boss's minions before the boss.
        const Fixed urgency = enemy.isBoss() ? gap + 400 : gap;
        if (!eyes_.seen().view().contains(enemy.centre) || (best && urgency >= nearest))
            continue;
        nearest = urgency;
        const Fixed closing = kBullet.unitsPerSecond - dot(enemy.velocity, withLength(now - from, 1));
        best = now + enemy.velocity * std::min<Fixed>(1, gap / std::max<Fixed>(closing, 200));
    }
    return best;
}

} // namespace petka::adventures
