#include "games/adventures/model/player.h"

#include <algorithm>

namespace petka::adventures {

void Player::walk(const SeatInput& input, const Box& room) {
    coolingSteps = std::max(0, coolingSteps - 1);
    graceSteps = std::max(0, graceSteps - 1);
    const Vec direction = input.direction();
    Box reachable = room;
    reachable.bottom = std::max(room.bottom, centre.y);
    centre = reachable.clamp(centre + travel(direction * gear.unitsPerSecond()));
    stepsWalked = direction == Vec{} ? 0 : stepsWalked + 1;

    const bool halfOfDiagonal = dot(direction, facing) == kDiagonal && facing.x != 0 && facing.y != 0;
    stepsOffDiagonal = halfOfDiagonal ? stepsOffDiagonal + 1 : 0;
    if (input.drag && *input.drag != centre)
        facing = withLength(*input.drag - centre, 1);
    else if (input.aim != Vec{})
        facing = withLength(input.aim, 1);
    else if (direction != Vec{} && (!halfOfDiagonal || stepsOffDiagonal > kDiagonalSteps))
        facing = direction == input.move ? withLength(direction, 1) : direction;
}

std::vector<Bullet> Player::fire(const SeatInput& input) {
    if (coolingSteps > 0 || (!input.held.has(Button::Action) && !input.drag && input.aim == Vec{}))
        return {};
    coolingSteps = gear.fireSteps();
    return gear.bullets(centre + facing * kMuzzleUnits, facing);
}

std::optional<int> Player::hurt(int damage) {
    if (graceSteps > 0)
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
    // A shield is good for two hits.
    if (upgrade == Upgrade::Shield)
        gear.add(upgrade);
}

} // namespace petka::adventures
