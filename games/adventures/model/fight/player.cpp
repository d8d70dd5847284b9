#include "games/adventures/model/fight/player.h"

#include <algorithm>

namespace petka::adventures {
namespace {

Box widenedToHold(const Box& box, Vec point) {
    return {std::min(box.left, point.x), std::min(box.top, point.y), std::max(box.right, point.x),
            std::max(box.bottom, point.y)};
}

} // namespace

bool Player::dodge(const SeatInput& input, const Abilities& abilities) {
    if (abilities.dodgeIntervalSteps == 0 || stepsToDodge > 0 || dodging() ||
        !input.pressed.has(kDodgeButton))
        return false;
    velocity = withLength(input.direction() == Vec{} ? facing : input.direction(), kDodgeUnitsPerSecond);
    dodgeSteps = kDodgeSteps;
    stepsToDodge = abilities.dodgeIntervalSteps;
    return true;
}

bool Player::switchWeapon(const SeatInput& input, const Abilities& abilities) {
    if (!input.pressed.has(kWeaponButton))
        return false;
    for (std::size_t ahead = 1; ahead < kWeapons.size(); ++ahead) {
        const Weapon next = kWeapons[(static_cast<std::size_t>(weapon) + ahead) % kWeapons.size()];
        if (abilities.has(next)) {
            weapon = next;
            return true;
        }
    }
    return false;
}

void Player::walk(const SeatInput& input, const Abilities& abilities, const Terrain& terrain,
                  const Footing& footing) {
    for (int* steps : {&coolingSteps, &graceSteps, &stepsToDodge, &frenzySteps})
        *steps = std::max(0, *steps - 1);
    const Box area = widenedToHold(footing.area, centre);
    if (dodging()) {
        roll(terrain, area);
    } else {
        const Vec wanted = input.direction() * gear.unitsPerSecond(abilities);
        velocity = footing.wet ? toward(velocity, wanted, travel(kWetGrip)) : wanted;
        centre =
            terrain.pushedOut(area.clamp(centre + travel(velocity + footing.drift)), kPlayer.radiusUnits);
    }
    stepsWalked = input.direction() == Vec{} ? 0 : stepsWalked + 1;
    turn(input);
}

// A dodge never ends on a low obstacle: it continues to the nearest free tile.
void Player::roll(const Terrain& terrain, const Box& area) {
    const bool overrun = dodgeSteps == 1 && terrain.at(centre) == Tile::Low;
    if (overrun) {
        const Cell own = Cell::at(centre);
        const Cell side = std::ranges::min(kSides, {}, [&](Cell each) {
            const Vec ahead = centre + travel(velocity, 4);
            return distance(ahead, (own + each).centre()) + (stopsWalkers(terrain.at(own + each)) ? 1000 : 0);
        });
        velocity = withLength((own + side).centre() - centre, kDodgeUnitsPerSecond);
    }
    const Vec next = centre + travel(velocity);
    centre = terrain.pushedOut(overrun ? next : area.clamp(next), kPlayer.radiusUnits, true);
    if (dodgeSteps > 1 || terrain.at(centre) != Tile::Low)
        --dodgeSteps;
    if (dodging())
        return;
    velocity = velocity / 2;
    centre = terrain.pushedOut(centre, kPlayer.radiusUnits);
}

void Player::turn(const SeatInput& input) {
    const Vec direction = input.direction();
    const bool halfOfDiagonal = dot(direction, facing) == kDiagonal && facing.x != 0 && facing.y != 0;
    stepsOffDiagonal = halfOfDiagonal ? stepsOffDiagonal + 1 : 0;
    if (input.drag && *input.drag != centre)
        facing = withLength(*input.drag - centre, 1);
    else if (input.aim != Vec{})
        facing = withLength(input.aim, 1);
    else if (direction != Vec{} && (!halfOfDiagonal || stepsOffDiagonal > kDiagonalSteps))
        facing = direction == input.move ? withLength(direction, 1) : direction;
}

std::vector<Bullet> Player::fire(const SeatInput& input, const Abilities& abilities) {
    if (!abilities.fires || coolingSteps > 0 || dodging() ||
        (!input.held.has(kFireButton) && !input.drag && input.aim == Vec{}))
        return {};
    coolingSteps = gear.fireSteps(weapon, abilities);
    volleys = (volleys + 1) % kVolleyCycle;
    // The scatter follows a fixed pattern, so that firing draws no random numbers.
    const Fixed stray = Fixed::ratio(volleys * 7 % 11 - 5, 5) * figuresOf(weapon).scatterDegrees;
    return gear.bullets(weapon, abilities, centre + facing * kMuzzleUnits,
                        stray == 0 ? facing : turned(facing, stray));
}

std::optional<int> Player::hurt(int damage) {
    if (graceSteps > 0 || dodging())
        return {};
    const int cost = gear.spendShield() ? 0 : damage;
    health = std::max(0, health - cost);
    graceSteps = kGraceSteps;
    return cost;
}

void Player::take(Upgrade upgrade) {
    if (upgrade == Upgrade::Rest)
        health = kPlayer.health;
    else
        gear.add(upgrade);
    // A shield stops two hits, so it is added twice.
    if (upgrade == Upgrade::Shield)
        gear.add(upgrade);
}

} // namespace petka::adventures
