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
    if (type == Type::Ruler)
        return kRulerRadiusUnits;
    return type < Type::Cross ? kBullet.radiusUnits : kEnemyShot.radiusUnits;
}

} // namespace petka::adventures
