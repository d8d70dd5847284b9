#pragma once

#include "games/bubbles/model/balloon.h"
#include "games/bubbles/model/man.h"

#include <QPainter>

namespace petka::bubbles {

struct Pose {
    Facing facing = Facing::Left;
    double stride = 0;           ///< how far through a pair of steps, from 0 to 1
    std::optional<double> aim{}; ///< the arm's angle in degrees, clockwise from the right; else it hangs
};

/// Any hue, dark enough to stand out on white.
QColor balloonColour(int hue);
/// Around the centre of the circle; the body is exactly the shape that `Balloon::covers` tests.
void drawBalloon(QPainter& painter, double radius, int hue, Make make = Make::Plain);
/// With its tip at the origin, pointing right.
void drawDart(QPainter& painter, const QColor& flights);
/// Its pole stands on the origin. It hangs at a `wind` of 0, and stands out to the right at 1.
void drawWindsock(QPainter& painter, double wind);
/// Standing on the origin.
void drawMan(QPainter& painter, const Pose& pose);
/// The man's body and his gun arm, which are cached as separate pictures.
void drawBody(QPainter& painter, const Pose& pose);
void drawGunArm(QPainter& painter, const Pose& pose);

} // namespace petka::bubbles
