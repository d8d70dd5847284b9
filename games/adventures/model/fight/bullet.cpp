#include "games/adventures/model/fight/bullet.h"

namespace petka::adventures {

Vec Bullet::after(int steps) const {
    const int from = std::max(0, age);
    const int to = std::max(0, age + steps);
    const Vec straight = centre + travel(velocity, to - from);
    if (type != Type::Wave)
        return straight;
    return straight + across(withLength(velocity, swingUnits)) * (sine(to) - sine(from));
}

Fixed Bullet::radius() const {
    if (isEnemys())
        return kEnemyShot.radiusUnits;
    return (type == Type::Ruler || liesOnFloor() ? kRulerRadiusUnits : kBullet.radiusUnits) * sizePercent /
           100;
}

} // namespace petka::adventures
