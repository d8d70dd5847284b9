#pragma once

#include "games/adventures/model/fight/weapon.h"
#include "games/adventures/view/art/palette.h"

/// The students, what they shoot with and what is shot at them, drawn around the origin and facing right.
namespace petka::adventures {

struct Outfit {
    QRgb jacket;
    QRgb bag;
    QRgb hair;
    bool ponytail = false;
};

/// The two players differ in their hair too, and not by colour alone.
inline constexpr std::array<Outfit, 2> kOutfits{
    {{0xF26B38, 0x1F8F86, 0x5A3420}, {0x8E5BE8, 0xF2C233, 0xE8B04A, true}}};

/// Seen from above. Frame 0 stands still.
void drawStudent(QPainter& painter, int frame, const Outfit& outfit = kOutfits[0],
                 Weapon weapon = Weapon::Pen);
/// Curled up in a dodge.
void drawRoll(QPainter& painter, int frame, const Outfit& outfit);
void drawFallen(QPainter& painter, const Outfit& outfit);
/// The roommate, who walks in his sleep.
void drawSleepwalker(QPainter& painter, int frame);
/// About 44 units long.
void drawWeapon(QPainter& painter, Weapon weapon);
void drawShot(QPainter& painter, Bullet::Type type);
void drawCoffee(QPainter& painter);

} // namespace petka::adventures
