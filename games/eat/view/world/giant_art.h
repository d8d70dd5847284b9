#pragma once

#include "games/eat/model/world/species.h"

#include <QPainter>

namespace petka::eat {

struct GiantLooks {
    Species species;
    int phase = 0; ///< Each phase leaves its mark on the body.
    bool gaping = false;
    bool dazed = false;
    int frame = 0;
};

/// Draws a giant whose `Creature::size` is 100, with its centre at the origin, facing right.
void drawGiant(QPainter& painter, const GiantLooks& looks);
QRectF boundsOfGiant(Species species);
/// Returns the colour of an amoeba or a whale, which sickens from phase to phase.
QColor colourOfGiant(const GiantLooks& looks);

// The whale is too large to draw anew for each stroke of its tail, so the tail is a sprite of its own.
inline constexpr QRectF kWhaleBodyBounds(-215, -150, 425, 290);
inline constexpr QRectF kWhaleTailBounds(-335, -130, 160, 210);
void drawWhalesBody(QPainter& painter, const GiantLooks& looks);
void drawWhalesTail(QPainter& painter, const GiantLooks& looks);

// These have a radius of 100.
/// Draws the tip of an amoeba's arm, which is spiked unless it is limp.
void drawArmsTip(QPainter& painter, const QColor& colour, bool limp);
void drawCapturedStar(QPainter& painter);
/// Draws the ring that marks where a giant can be bitten.
void drawBiteMark(QPainter& painter);

} // namespace petka::eat
