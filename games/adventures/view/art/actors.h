#pragma once

#include "games/adventures/model/fight/weapon.h"
#include "games/adventures/view/art/palette.h"

/// Functions that draw the players (students), weapons and shots, centred on the origin and facing right.
namespace petka::adventures {

struct Outfit {
    QRgb jacket;
    QRgb bag;
    QRgb hair;
    bool ponytail = false;
};

/// One outfit for each player. The hair differs, so that the players can be told apart without colour.
inline constexpr std::array<Outfit, 2> kOutfits{
    {{0xF26B38, 0x1F8F86, 0x5A3420}, {0x8E5BE8, 0xF2C233, 0xE8B04A, true}}};

/// Draws a student from above. Frame 0 is the standing pose.
void drawStudent(QPainter& painter, int frame, const Outfit& outfit = kOutfits[0],
                 Weapon weapon = Weapon::Pen);
void drawRoll(QPainter& painter, int frame, const Outfit& outfit);
void drawFallen(QPainter& painter, const Outfit& outfit);
void drawSleepwalker(QPainter& painter, int frame);
/// Draws the weapon about 44 units long.
void drawWeapon(QPainter& painter, Weapon weapon);
void drawShot(QPainter& painter, Bullet::Type type);
void drawCoffee(QPainter& painter);

} // namespace petka::adventures
