#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/man.h"

/// The man. He stands on the origin, and is about 120 units tall at a scale of 1.
namespace petka::bubbles {

struct Pose {
    Facing facing = Facing::Left;
    double stride = 0;           ///< how far through a pair of steps, from 0 to 1
    std::optional<double> aim{}; ///< the gun's angle in degrees, clockwise from the right; else it hangs
    bool wrappedUp = false;      ///< he wears a scarf
};

/// He faces the way that he walks, and turns to his aim when he stands.
Pose poseOf(const Man& man, std::optional<double> aim);
/// The end of the gun, while he aims.
QPointF muzzleOf(const Pose& pose);

void drawMan(QPainter& painter, const Pose& pose);
/// The parts that must not overlap while he aims.
void drawHead(QPainter& painter, const Pose& pose);
void drawGunArm(QPainter& painter, const Pose& pose);
/// From cached pictures of his body, his head and his arm.
void paintMan(Canvas& canvas, QPointF feet, double scale, const Pose& pose, double opacity = 1);

} // namespace petka::bubbles
