#include "games/adventures/model/player.h"

#include <algorithm>

namespace petka::adventures {

void Player::walk(const Input& input, const Box& room) {
    coolingSteps = std::max(0, coolingSteps - 1);
    graceSteps = std::max(0, graceSteps - 1);
    const Vec direction = input.held.direction();
    Box reachable = room;
    reachable.bottom = std::max(room.bottom, centre.y);
    centre = reachable.clamp(centre + travel(direction * kPlayer.unitsPerSecond));
    stepsWalked = direction == Vec{} ? 0 : stepsWalked + 1;

    const bool halfOfDiagonal = dot(direction, facing) == kDiagonal && facing.x != 0 && facing.y != 0;
    stepsOffDiagonal = halfOfDiagonal ? stepsOffDiagonal + 1 : 0;
    if (input.drag && *input.drag != centre)
        facing = withLength(*input.drag - centre, 1);
    else if (direction != Vec{} && (!halfOfDiagonal || stepsOffDiagonal > kDiagonalSteps))
        facing = direction;
}

std::optional<Bullet> Player::fire(const Input& input) {
    if (coolingSteps > 0 || (!input.held.has(Button::Action) && !input.drag))
        return {};
    coolingSteps = kFireSteps;
    return Bullet{centre + facing * kMuzzleUnits, facing * kBullet.unitsPerSecond};
}

bool Player::hurt(int damage) {
    if (graceSteps > 0)
        return false;
    health = std::max(0, health - damage);
    graceSteps = kGraceSteps;
    return true;
}

} // namespace petka::adventures
