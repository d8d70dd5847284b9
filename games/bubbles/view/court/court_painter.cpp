#include "games/bubbles/view/court/court_painter.h"

#include "common/paint/effects/life.h"
#include "common/paint/effects/light.h"
#include "common/paint/lettering.h"
#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"
#include "games/bubbles/view/court/backdrop.h"
#include "games/bubbles/view/court/balloon_art.h"
#include "games/bubbles/view/court/boss_art.h"
#include "games/bubbles/view/court/boss_painter.h"
#include "games/bubbles/view/court/thing_art.h"
#include "games/bubbles/view/court/traveller_painter.h"
#include "games/bubbles/view/court/tree_lights.h"
#include "games/bubbles/view/dart_painter.h"

#include <QtMath>

namespace petka::bubbles {
namespace {

constexpr double kFloorY = kTourGroundUnits.real();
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

void paintWeather(Canvas& canvas, const Court& court) {
    const double seconds = secondsIn(court.steps());
    const double cycle = secondsIn(kGustCycleSteps);
    const double blown = court.plan().gusty ? -cycle * 60 * std::cos(2 * M_PI * seconds / cycle) : 0;
    if (court.plan().gusty)
        paintWind(canvas, {kTourAir.right.real() - 62, kFloorY}, toRect(kTourAir),
                  court.air().terrain.gust.real(), blown);
    if (court.plan().town != Town::Krusevo || canvas.reducedMotion())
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

void paintBalloon(Canvas& canvas, const TourBalloon& balloon) {
    if (balloon.arrivalSteps > kArrivalSteps)
        return;
    QPointF at = toPoint(balloon.centre);
    // A bomb shakes before it slips off the Airship.
    if (balloon.thawing() ||
        (balloon.kind == Kind::Bomb && balloon.resting() && balloon.ownSteps < kThawSteps))
        at += shiver(canvas, balloon.frozenSteps + balloon.ownSteps);
    double opacity = 1 - 0.65 * std::max(0, balloon.arrivalSteps - kScatterSteps) / kArrivalSteps;
    if (balloon.faded())
        opacity = 0.36;
    const int state = (balloon.frozen() ? 1 : 0) +
                      (balloon.resting() && balloon.kind != Kind::Ghost ? 2 : 0) +
                      (balloon.thawing() ? 4 : 0) + (balloon.lit() ? 8 : 0) + (balloon.owner ? 16 : 0);
    if (balloon.kind == Kind::Bomb && balloon.resting())
        paintTarget(canvas, at, 24, balloon.ownSteps);
    canvas.sprite(
        {"balloon", balloon.kind, balloon.kind == Kind::Water ? balloon.size : balloon.hue, state}, at,
        boundsOf(balloon), [&](QPainter& painter) { drawTourBalloon(painter, balloon); }, opacity);
    const bool escaping = balloon.kind == Kind::Lantern && balloon.centre.y < 110;
    if (escaping)
        canvas.sprite("warning", {at.x() + 26, at.y() + 12}, {-17, -28, 34, 30}, drawWarning);
}

void paintTravellers(Canvas& canvas, const Court& court, const PerSeat<Jolt>& jolts) {
    for (const Seat seat : court.seats())
        paintTraveller(canvas, court, seat, jolts[seat].posture());
}

void paintBalloons(Canvas& canvas, const Court& court, const PerSeat<Jolt>& jolts) {
    const std::vector<TourBalloon>& balloons = court.air().balloons;
    for (const TourBalloon& balloon : balloons)
        if (balloon.kind != Kind::Water)
            paintBalloon(canvas, balloon);
    if (court.plan().conditions.has(Twist::Dark)) {
        paintNight(canvas, toPoint(court.traveller().pointer), kTorchUnits);
        paintTravellers(canvas, court, jolts);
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

void paintMissile(Canvas& canvas, const Missile& missile, const Terrain& terrain, int steps) {
    const QPointF at = toPoint(missile.centre);
    if (missile.returned) {
        for (const int radius : {6, 10, 17})
            canvas.sprite({"returned", radius}, at - toPoint(missile.velocity) * (17 - radius) / 120,
                          radius + 2, [radius](QPainter& painter) { drawSnowball(painter, radius); });
        return;
    }
    if (missile.returnable())
        paintTarget(canvas, at, 28, steps);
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
    // A jet that is only announced would hide the open mouth that has to be hit.
    if (missile.kind != Missile::Kind::Jet || !announced)
        canvas.sprite({"missile", missile.kind}, announced ? at + shiver(canvas, missile.warningSteps) : at,
                      22, [&](QPainter& painter) { drawMissile(painter, missile.kind); });
}

void paintGift(Canvas& canvas, const Gift& gift) {
    canvas.sprite(
        {"gift", gift.kind}, toPoint(gift.centre), {-15, -22, 30, 37},
        [&](QPainter& painter) { drawGift(painter, gift.kind); },
        std::min(1.0, 0.3 + secondsIn(gift.stepsLeft) / 2));
}

// The aid Steady Hand shows twice as much.
void paintArc(Canvas& canvas, const Court& court, Seat seat) {
    constexpr int kStepsPerDot = 8;
    TourDart dart = court.dartToward(seat, court.traveller(seat).pointer);
    for (int step = 1; step <= kShownArcSteps * (court.aids(seat).steadyHand ? 2 : 1); ++step) {
        const TourDart::Flight flight = dart.fly(court.air().terrain);
        if (flight == TourDart::Flight::Sticks || flight == TourDart::Flight::Ends)
            return;
        if (step % kStepsPerDot == 0 && step > kStepsPerDot)
            paintDot(canvas, toPoint(dart.tip), false);
    }
}

} // namespace

void paintTown(Canvas& canvas, const Court& court) {
    const QRectF all = canvas.viewport().visible();
    canvas.backdrop("town", {}, all, [&](QPainter& painter) {
        drawBackdrop(painter, court.plan(), all.adjusted(-2, -2, 2, 2));
    });
    paintTreeLights(canvas, court);
    paintWeather(canvas, court);
}

void paintTerrain(Canvas& canvas, const Court& court) {
    const Terrain& terrain = court.air().terrain;
    for (const Fan& fan : terrain.fans)
        paintFan(canvas, fan, court.steps());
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
            [&](QPainter& painter) { drawObstacle(painter, obstacle, court.plan().town == Town::Krusevo); });
    }
}

void paintDarts(Canvas& canvas, const Court& court, const QColor& flights) {
    const double dartScale = court.plan().conditions.has(Twist::Giant) ? 3 : 0.85;
    const PerSeat<QColor> colours{
        {court.plan().contest ? kSeatColours[Seat::First] : flights, kSeatColours[Seat::Second]}};
    for (const TourDart& dart : court.air().darts) {
        const bool needle = dart.kind == TourDart::Kind::Needle;
        paintDart(canvas, dart.tip, dart.velocity, needle ? QColor(0x9AD83A) : colours[court.throwerOf(dart)],
                  needle ? 0.55 : dartScale);
    }
}

void paintAction(Canvas& canvas, const Court& court, const PerSeat<Jolt>& jolts) {
    const Air& air = court.air();
    for (const Gift& gift : air.gifts)
        paintGift(canvas, gift);
    paintTravellers(canvas, court, jolts);
    paintBalloons(canvas, court, jolts);
    for (const Missile& missile : air.missiles)
        if (!air.boss || !air.boss->beaten())
            paintMissile(canvas, missile, air.terrain, court.steps());
    for (const Seat seat : court.seats())
        if (court.plan().trickShot() && court.canThrow(seat) && air.targets() > 0)
            paintArc(canvas, court, seat);
}

} // namespace petka::bubbles
