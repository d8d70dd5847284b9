#include "games/bubbles/view/man_art.h"

#include "games/bubbles/view/art.h"

#include <QtMath>

namespace petka::bubbles {
namespace {

constexpr QColor kSkin(0xFF, 0xCF, 0xA3);
constexpr PerSeat<QRgb> kJumpers{{0x1FA59A, 0xFFC21F}};
constexpr PerSeat<QRgb> kTrousers{{0x3D63B3, 0x8A4FC9}};
constexpr QRgb kGirlsHair = 0xB5522A;
constexpr QPointF kShoulder(0, -kShoulderUnits.real());
constexpr QPointF kNeck(0, -81);
constexpr int kStrideFrames = 12;
constexpr int kStepsPerStrideFrame = 9;
/// The aim is rounded to multiples of this, so that the arm's sprites can be cached.
constexpr int kAimDegreesApart = 3;

double signOf(Facing facing) {
    return facing == Facing::Left ? -1 : 1;
}

Facing sideOf(double aim) {
    return polar(1, aim).x() < 0 ? Facing::Left : Facing::Right;
}

/// Returns 0 for an aim that is level or lower, rising to 1 at 55 degrees upward.
double steepnessOf(double aim) {
    return std::clamp(qRadiansToDegrees(std::asin(-polar(1, aim).y())) / 55, 0.0, 1.0);
}

/// The higher the man aims, the further out he holds his elbow, so that the gun passes beside his head.
QPointF elbowOf(double aim) {
    return kShoulder + QPointF(signOf(sideOf(aim)) * (12 + 16 * steepnessOf(aim)), 4 * steepnessOf(aim));
}

int headTiltOf(const Pose& pose) {
    return pose.aim && sideOf(*pose.aim) == pose.facing ? -10 * qRound(3 * steepnessOf(*pose.aim)) : 0;
}

double swingOf(const Pose& pose) {
    return 28 * std::sin(2 * M_PI * pose.stride);
}

void drawLeg(QPainter& painter, double x, double swing, const QColor& colour) {
    const Placed hip(painter, {x, -40}, 1, swing);
    drawLimb(painter, {}, {0, 32}, 10, colour);
    drawLimb(painter, {-1, 35}, {8, 35}, 7, 0xF4F6FA);
}

/// Draws the forearm and the gun, pointing right from the elbow at the origin.
void drawGunHand(QPainter& painter) {
    drawLimb(painter, {}, {13, 0}, 7, kSkin);
    drawLimb(painter, {15, 0}, {29, 0}, 6, 0xFFB800);
    drawLimb(painter, {31, -3}, {31, 3}, 2, 0xD62839);
    drawLimb(painter, {13, 0}, {14, 0}, 8, kSkin);
}

void drawTrunk(QPainter& painter, Seat seat) {
    painter.setPen(roundPen(kInk, 1.5));
    const QPointF hem = seat == Seat::First ? QPointF(12, -36) : QPointF(20, -24);
    drawShape(painter, polygonPath({{-12, -44}, {12, -44}, hem, {-hem.x(), hem.y()}}), kTrousers[seat]);
    drawShape(painter,
              Path({-13, -42})
                  .curve({-14, -60}, {-14, -80}, {-4, -81})
                  .line({5, -81})
                  .curve({14, -79}, {14, -60}, {13, -42})
                  .closed(),
              kJumpers[seat]);
    painter.fillRect(QRectF(-12.4, -57, 25, 5), QColor(0xF4F6FA));
}

void drawBody(QPainter& painter, const Pose& pose) {
    const double swing = swingOf(pose);
    const Placed placed(painter, {});
    painter.scale(signOf(pose.facing), 1);
    drawLimb(painter, kShoulder, kShoulder + polar(25, 100 + swing), 7, kSkin);
    drawLeg(painter, -4, -swing, QColor(kTrousers[pose.seat]).darker(128));
    drawLeg(painter, 4, swing, kTrousers[pose.seat]);
    drawTrunk(painter, pose.seat);
    if (pose.wrappedUp) {
        const QColor scarf = pose.seat == Seat::First ? 0xFFD93B : 0xF4F6FA;
        drawLimb(painter, {-9, -78}, {-24, -66 - swing / 5}, 7, scarf);
        drawLimb(painter, {-9, -79}, {9, -79}, 8, scarf);
    }
}

void drawCap(QPainter& painter) {
    drawShape(painter,
              Path({-16, -102})
                  .curve({-17, -123}, {15, -124}, {17, -106})
                  .line({27, -104})
                  .curve({28, -101}, {25, -101}, {22, -101})
                  .closed(),
              0xD62839);
    painter.strokePath(Path({-9, -112}).curve({-6, -116}, {0, -117}, {4, -116}),
                       roundPen(QColor(0xFF8D96), 2));
}

void drawPlaitedHair(QPainter& painter) {
    for (const QPointF knot : {QPointF(-24, -103), {-21, -109}, {-17, -113}})
        drawOval(painter, knot, 4.4, 4.4, kGirlsHair);
    drawShape(painter,
              Path({-15, -92})
                  .curve({-22, -124}, {20, -126}, {17, -102})
                  .arc({4, -110}, {-2, -104})
                  .arc({-8, -103}, {-10, -92})
                  .closed(),
              kGirlsHair);
    drawShape(painter,
              polygonPath({{-11, -116}, {-19, -121}, {-10, -125}, {-11, -116}, {-2, -124}, {-1, -116}}),
              0xFFE24A);
}

} // namespace

Pose poseOf(const Man& man, std::optional<double> aim, Seat seat) {
    if (aim)
        aim = kAimDegreesApart * std::round(*aim / kAimDegreesApart);
    return {aim && man.stepsWalked == 0 ? sideOf(*aim) : man.facing,
            static_cast<double>(man.stepsWalked / kStepsPerStrideFrame % kStrideFrames) / kStrideFrames, aim,
            false, seat};
}

QPointF muzzleOf(const Pose& pose) {
    const double aim = pose.aim.value_or(0);
    return elbowOf(aim) + polar(31, aim);
}

void drawMan(QPainter& painter, const Pose& pose) {
    drawBody(painter, pose);
    drawHead(painter, pose);
    drawGunArm(painter, pose);
}

void drawHead(QPainter& painter, const Pose& pose) {
    const Placed placed(painter, kNeck);
    painter.scale(signOf(pose.facing), 1);
    painter.rotate(headTiltOf(pose));
    painter.translate(-kNeck);
    painter.setPen(roundPen(kInk, 1.5));
    drawShape(painter, Path({-14, -105}).curve({-20, -98}, {-17, -88}, {-10, -85}).line({-4, -100}).closed(),
              0x6B3F24);
    drawShape(painter,
              Path({-14, -99})
                  .curve({-14, -118}, {17, -118}, {16, -99})
                  .curve({21, -96}, {20, -93}, {16, -92})
                  .curve({14, -78}, {-13, -77}, {-14, -99})
                  .closed(),
              kSkin);
    drawOval(painter, {-6, -95}, 3.4, 3.4, kSkin);
    if (pose.seat == Seat::First)
        drawCap(painter);
    else
        drawPlaitedHair(painter);
    fillCircle(painter, {3, -90}, 3, QColor(0xFFA48F));
    drawOval(painter, {9, -96.5}, 1.7, 2.5, kInk);
    painter.strokePath(Path({7, -88}).arc({10, -86}, {13, -88}), roundPen(kInk, 1.2));
}

void drawGunArm(QPainter& painter, const Pose& pose) {
    const double hanging = 90 - signOf(pose.facing) * (28 + swingOf(pose) / 2);
    const QPointF elbow = pose.aim ? elbowOf(*pose.aim) : kShoulder + polar(12, hanging);
    {
        const Placed placed(painter, elbow, 1, pose.aim.value_or(hanging));
        drawGunHand(painter);
    }
    drawLimb(painter, kShoulder + QPointF(0, 2), elbow, 9, kJumpers[pose.seat]);
}

void paintMan(Canvas& canvas, QPointF feet, double scale, const Pose& pose, double opacity) {
    const int frame = qRound(pose.stride * kStrideFrames);
    const int look = static_cast<int>(pose.facing) + 2 * static_cast<int>(pose.seat);
    const auto paintPart = [&](const SpriteKey& key, const QRectF& bounds, auto draw) {
        canvas.sprite(
            key, feet, QTransform::fromScale(scale, scale).mapRect(bounds),
            [&](QPainter& painter) {
                painter.scale(scale, scale);
                draw(painter, pose);
            },
            opacity);
    };
    paintPart({"body", look, frame}, {-38, -88, 76, 94}, drawBody);
    paintPart({"head", look, headTiltOf(pose)}, {-34, -128, 68, 54}, drawHead);
    const QRectF reach = pose.aim ? QRectF(kShoulder, muzzleOf(pose)).normalized() |
                                        QRectF(kShoulder, elbowOf(*pose.aim) + QPointF(0, 1)).normalized()
                                  : QRectF(-32, -72, 64, 44);
    paintPart(pose.aim ? SpriteKey{"aiming", qRound(*pose.aim), pose.seat} : SpriteKey{"arm", look, frame},
              reach.adjusted(-8, -8, 8, 9), drawGunArm);
}

} // namespace petka::bubbles
