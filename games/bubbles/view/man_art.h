#pragma once

#include "common/paint/canvas.h"
#include "games/bubbles/model/man.h"

/// How the man is drawn. He stands on the origin, and is about 120 units tall at a scale of 1.
namespace petka::bubbles {

struct Pose {
    Facing facing = Facing::Left;
    double stride = 0; ///< The phase of the walk cycle, from 0 to 1.
    /// The gun's angle in degrees, clockwise from the right. If it is empty, the arm hangs down.
    std::optional<double> aim{};
    bool wrappedUp = false;  ///< Whether the man wears a scarf.
    Seat seat = Seat::First; ///< The second seat has a girl with a plait, in place of the man.
};

/// Returns the pose for `man`. While he stands still, `aim` overrides `man.facing`.
Pose poseOf(const Man& man, std::optional<double> aim, Seat seat = Seat::First);
QPointF muzzleOf(const Pose& pose);

void drawMan(QPainter& painter, const Pose& pose);
/// The parts of drawMan, declared here so that a test can check that the head and the gun arm never overlap.
void drawHead(QPainter& painter, const Pose& pose);
void drawGunArm(QPainter& painter, const Pose& pose);
void paintMan(Canvas& canvas, QPointF feet, double scale, const Pose& pose, double opacity = 1);

} // namespace petka::bubbles
