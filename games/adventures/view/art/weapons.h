#pragma once

#include "games/adventures/model/boons/build.h"
#include "games/adventures/model/fight/weapon.h"
#include "games/adventures/view/art/palette.h"

/// The weapons and the shots, centred on the origin and pointing right.
namespace petka::adventures {

/// Draws the weapon about 44 units long.
void drawWeapon(QPainter& painter, Weapon weapon);
void drawShot(QPainter& painter, Bullet::Type type);
/// Returns a number that differs between two builds if their shots look different.
int shotLookOf(const Build& build);
/// Draws what a build adds around each of its shots, such as frost or flames.
void drawShotTrim(QPainter& painter, const Build& build);

} // namespace petka::adventures
