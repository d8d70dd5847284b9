#pragma once

#include "games/eat/model/world/body.h"
#include "games/eat/model/world/plan.h"

#include <QPainter>

namespace petka::eat {

inline constexpr PerSeat<QRgb> kHeroColours{{0xFFFFFF, 0xFF9CCB}};
inline constexpr QRectF kHeroBounds(-215, -205, 420, 390);

/// A player's ball in a World. Its limbs are those of its realm, and it grows more of them with age.
struct HeroLooks {
    Realm realm = Realm::Drop;
    int age = 0; ///< From 0 to 2.
    Body body{};
    Seat seat = Seat::First;
    bool spiked = false; ///< The ball can eat the other player's.
    bool shellBroken = false;
    int frame = 0;

    static int ageAt(Fixed size) { return (size >= 21 ? 1 : 0) + (size >= 32 ? 1 : 0); }
};

// These draw around the origin with a radius of 100, facing right.
void drawHerosBody(QPainter& painter, const HeroLooks& looks);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawHerosFace(QPainter& painter, const HeroLooks& looks, QPointF gaze, double mouth);

/// Draws the whole ball, with its young if it has any.
void putHero(QPainter& painter, QPointF at, double radius, const HeroLooks& looks, bool facesLeft = false);

} // namespace petka::eat
