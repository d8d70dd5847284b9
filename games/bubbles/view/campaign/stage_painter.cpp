#include "games/bubbles/view/campaign/stage_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/campaign/backdrop.h"
#include "games/bubbles/view/campaign/balloon_art.h"
#include "games/bubbles/view/campaign/boss_painter.h"
#include "games/bubbles/view/campaign/thing_art.h"
#include "games/bubbles/view/campaign/tree_lights.h"
#include "games/bubbles/view/dart_painter.h"
#include "games/bubbles/view/man_art.h"

#include <QtMath>

namespace petka::bubbles {
namespace {

constexpr double kFloorY = kTourGroundUnits.real();
constexpr double kTravellerScale = kTravellerShoulderUnits.real() / kShoulderUnits.real();
/// A trick shot previews this much of its arc. The player has to judge the rest.
constexpr int kShownArcSteps = stepsInMs(420);
constexpr int kSnowflakes = 10;
constexpr double kTorchUnits = 125;

/// An offset that makes something shake just before it falls or thaws.
QPointF shiver(const Canvas& canvas, int steps) {
    return {1.6 * sway(canvas, steps / 3.5), 0};
}

void paintDot(Canvas& canvas, QPointF at, bool danger) {
    canvas.sprite({"dot", danger}, at, 4, [danger](QPainter& painter) {
        Sketch(painter, danger ? QColor(Qt::white) : kInk, 1.2)
            .disc({}, 2.6, danger ? kOutline : QColor(Qt::white));
    });
}

void paintWeather(Canvas& canvas, const StageRound& round) {
    const double seconds = secondsIn(round.status().steps);
    const double cycle = secondsIn(kGustCycleSteps);
    const double blown = round.plan().gusty ? -cycle * 60 * std::cos(2 * M_PI * seconds / cycle) : 0;
    if (round.plan().gusty)
        paintWind(canvas, {kTourAir.right.real() - 62, kFloorY}, toRect(kTourAir),
                  round.air().terrain.gust.real(), blown);
    if (round.plan().town != Town::Krusevo || canvas.reducedMotion())
        return;
    for (int flake = 0; flake < kSnowflakes; ++flake) {
        const QPointF at(std::fmod(1600 + 317 * flake + blown / 2 + 9 * std::sin(seconds + flake), 800),
                         std::fmod(131 * flake + seconds * (26 + 3 * flake), kFloorY));
        canvas.sprite("snow", at, 2,
                      [](QPainter& painter) { fillCircle(painter, {}, 1.6, QColor(255, 255, 255, 190)); });
    }
}

void paintFan(Canvas& canvas, const Fan& fan, int steps) {
    const QPointF way = toPoint(fan.direction);
    const int degrees = -qRound(QLineF({}, way).angle());
    const int time = canvas.reducedMotion() ? 0 : steps;
    for (int puff = 0; puff < 5; ++puff) {
        const double gone = std::fmod(58 * puff + time * 0.7, kDraughtLengthUnits.real() - 20) + 16;
        canvas.sprite({"puff", degrees},
                      toPoint(fan.centre) + way * gone + QPointF(way.y(), way.x()) * (puff * 2 % 5 - 2) * 16,
                      10, [degrees](QPainter& painter) {
                          painter.rotate(degrees);
                          for (const auto& [colour, width] :
                               {std::pair{QColor(38, 46, 68, 90), 4.2}, {QColor(Qt::white), 2.2}})
                              Sketch(painter).line({{-3, -6}, {4, 0}, {-3, 6}}, colour, width);
                      });
    }
    const int frame = time / 16 % 3;
    canvas.sprite({"fan", degrees, frame}, toPoint(fan.centre), 29, [&](QPainter& painter) {
        painter.rotate(degrees);
        drawFan(painter, frame);
    });
}

void paintTerrain(Canvas& canvas, const StageRound& round) {
    const Terrain& terrain = round.air().terrain;
    for (const Fan& fan : terrain.fans)
        paintFan(canvas, fan, round.status().steps);
    const QRectF all = canvas.viewport().visible();
    for (const Obstacle& obstacle : terrain.obstacles)
        if (obstacle.material == Material::Cabin)
            canvas.fill({all.left(), obstacle.from.y.real() - 27, all.width(), 1.6}, kInk);
    for (const Obstacle& obstacle : terrain.obstacles) {
        const QPointF half = toPoint(obstacle.to - obstacle.from) / 2;
        const double top = obstacle.material == Material::Cabin ? 31 : 12;
        canvas.sprite(
            {"obstacle", obstacle.material, qRound(half.x()), qRound(half.y())},
            toPoint(obstacle.from) + half, QRectF(-half, half).normalized().adjusted(-12, -top, 12, 12),
            [&](QPainter& painter) { drawObstacle(painter, obstacle, round.plan().town == Town::Krusevo); });
    }
}

void paintBalloon(Canvas& canvas, const TourBalloon& balloon) {
    if (balloon.arrivalSteps > kArrivalSteps)
        return;
    QPointF at = toPoint(balloon.centre);
    if (balloon.thawing())
        at += shiver(canvas, balloon.frozenSteps);
    double opacity = 1 - 0.65 * std::max(0, balloon.arrivalSteps - kScatterSteps) / kArrivalSteps;
    if (balloon.faded())
        opacity = 0.36;
    const int state = (balloon.frozen() ? 1 : 0) +
                      (balloon.resting() && balloon.kind != Kind::Ghost ? 2 : 0) +
                      (balloon.thawing() ? 4 : 0);
    canvas.sprite(
        {"balloon", balloon.kind, balloon.kind == Kind::Water ? balloon.size : balloon.hue, state}, at,
        boundsOf(balloon), [&](QPainter& painter) { drawTourBalloon(painter, balloon); }, opacity);
    const bool escaping = balloon.kind == Kind::Lantern && balloon.centre.y < 110;
    if (escaping)
        canvas.sprite("warning", {at.x() + 26, at.y() + 12}, {-17, -28, 34, 30}, drawWarning);
}

void paintTraveller(Canvas& canvas, const StageRound& round, const Posture& posture) {
    const Traveller& he = round.traveller();
    const QPointF feet(he.man.x.real(), kFloorY);
    Pose pose = poseOf(he.man, -QLineF(toPoint(he.shoulder()), toPoint(he.pointer)).angle());
    pose.wrappedUp = round.plan().town == Town::Krusevo;
    paintSoftShadow(canvas, feet + QPointF(0, 2), 24, 5);
    {
        const Posed posed(canvas, feet, posture);
        paintMan(canvas, feet, kTravellerScale, pose, he.safeSteps > 0 ? 0.65 : 1);
    }
    if (he.shielded)
        canvas.sprite("shield", feet - QPointF(0, 34), {-32, -43, 64, 86}, [](QPainter& painter) {
            Sketch(painter, 0x35C46B, 2.4).oval({}, 29, 40, QColor(200, 255, 220, 60));
        });
    const QPointF hand(std::clamp(feet.x(), 40.0, kTourAir.right.real() - 40), kFloorY + 16);
    if (round.plan().trickShot())
        paintHand(canvas, hand, round.dartsInHand(), round.trickDarts());
    else if (!round.plan().conditions.has(Twist::TiedHands))
        paintQuiver(canvas, hand, he.quiver);
}

void paintBalloons(Canvas& canvas, const StageRound& round, const Posture& traveller) {
    const std::vector<TourBalloon>& balloons = round.air().balloons;
    for (const TourBalloon& balloon : balloons)
        if (balloon.kind != Kind::Water)
            paintBalloon(canvas, balloon);
    if (round.plan().conditions.has(Twist::Dark)) {
        paintNight(canvas, toPoint(round.traveller().pointer), kTorchUnits);
        paintTraveller(canvas, round, traveller);
    }
    // Water balloons hurt, so they are painted last and are never hidden.
    for (const TourBalloon& balloon : balloons) {
        if (balloon.kind != Kind::Water)
            continue;
        const double half = balloon.radius().real();
        canvas.sprite({"shadow", balloon.size}, {balloon.centre.x.real(), kFloorY + 3},
                      {-half, -3, 2 * half, 6},
                      [half](QPainter& painter) { drawOval(painter, {}, half, 3, QColor(10, 14, 40, 110)); });
        paintBalloon(canvas, balloon);
    }
}

void paintMissile(Canvas& canvas, const Missile& missile, const Terrain& terrain) {
    const QPointF at = toPoint(missile.centre);
    const bool announced = !missile.hanging && !missile.flying();
    const bool geyser =
        missile.kind == Missile::Kind::Jet && missile.velocity.x == 0 && missile.velocity.y < 0;
    if (!missile.hanging && (announced || !geyser)) {
        const QPointF end = geyser ? at : toPoint(missile.landing(terrain));
        for (int dot = 1; announced && missile.kind == Missile::Kind::Jet && !geyser && dot < 8; ++dot)
            paintDot(canvas, at + (end - at) * dot / 8, true);
        if (end.y() >= kFloorY)
            canvas.sprite("warning", {2.0 * qRound(end.x() / 2), kFloorY}, {-17, -28, 34, 30}, drawWarning);
    }
    if (geyser && !announced)
        canvas.fill(QRectF(at - QPointF(5, 0), QPointF(at.x() + 5, std::min(kFloorY, at.y() + 110))),
                    QColor(0xBFE6FF));
    if (!geyser || !announced)
        canvas.sprite({"missile", missile.kind}, announced ? at + shiver(canvas, missile.warningSteps) : at,
                      {-15, -21, 30, 38}, [&](QPainter& painter) { drawMissile(painter, missile.kind); });
}

void paintGift(Canvas& canvas, const Gift& gift) {
    canvas.sprite(
        {"gift", gift.kind}, toPoint(gift.centre), {-15, -22, 30, 37},
        [&](QPainter& painter) { drawGift(painter, gift.kind); },
        std::min(1.0, 0.3 + secondsIn(gift.stepsLeft) / 2));
}

void paintArc(Canvas& canvas, const StageRound& round) {
    constexpr int kStepsPerDot = 8;
    TourDart dart = round.dartToward(round.traveller().pointer);
    for (int step = 1; step <= kShownArcSteps; ++step) {
        const TourDart::Flight flight = dart.fly(round.air().terrain);
        if (flight == TourDart::Flight::Sticks || flight == TourDart::Flight::Ends)
            return;
        if (step % kStepsPerDot == 0 && step > kStepsPerDot)
            paintDot(canvas, toPoint(dart.tip), false);
    }
}

} // namespace

void paintTown(Canvas& canvas, const StageRound& round) {
    const QRectF all = canvas.viewport().visible();
    canvas.backdrop("town", {}, all, [&](QPainter& painter) {
        drawBackdrop(painter, round.plan(), all.adjusted(-2, -2, 2, 2));
    });
    paintTreeLights(canvas, round);
    paintWeather(canvas, round);
}

void paintSetting(Canvas& canvas, const StageRound& round, const BossAct* act) {
    const std::optional<Boss>& boss = round.air().boss;
    paintTerrain(canvas, round);
    if (boss && act != nullptr)
        act->paint(canvas, [&] { paintBoss(canvas, *boss); });
    else if (boss)
        paintBoss(canvas, *boss);
}

void paintAction(Canvas& canvas, const StageRound& round, const QColor& flights, const Posture& traveller) {
    const Air& air = round.air();
    const double dartScale = round.plan().conditions.has(Twist::Giant) ? 3 : 0.85;
    for (const Gift& gift : air.gifts)
        paintGift(canvas, gift);
    for (const TourDart& dart : air.darts)
        paintDart(canvas, dart.tip, dart.velocity,
                  dart.kind == TourDart::Kind::Needle ? QColor(0x9AD83A) : flights,
                  dart.kind == TourDart::Kind::Needle ? 0.55 : dartScale);
    paintTraveller(canvas, round, traveller);
    paintBalloons(canvas, round, traveller);
    for (const Missile& missile : air.missiles)
        if (round.status().outcome != Outcome::Won)
            paintMissile(canvas, missile, air.terrain);
    if (round.plan().trickShot() && round.canThrow() && !round.status().over())
        paintArc(canvas, round);
}

} // namespace petka::bubbles
