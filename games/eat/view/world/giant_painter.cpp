#include "common/paint/effects/life.h"
#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"
#include "games/eat/view/world/giant_art.h"
#include "games/eat/view/world/world_painter.h"

namespace petka::eat {
namespace {

constexpr int kPikeDegreesApart = 6;
/// A limp arm is drawn back in this time, at the end of the daze.
constexpr int kWithdrawalTicks = ticksInMs(200);

/// Paints a ribbon along `lane`, whose half width at the share `t` of its length is `widthAt(t)`.
void paintRibbon(const Lens& lens, const Lane& lane, const std::function<double(double)>& widthAt,
                 const QColor& colour) {
    constexpr int kPoints = 14;
    const QLineF line(toPoint(lane.from) / lens.zoom(), toPoint(lane.to) / lens.zoom());
    const QPointF side = polar(lane.halfWidth.real() / lens.zoom(), 90 - line.angle());
    QPolygonF outline;
    for (int point = 0; point <= kPoints; ++point) {
        const double t = static_cast<double>(point) / kPoints;
        outline.append(line.pointAt(t) + side * widthAt(t));
        outline.prepend(line.pointAt(t) - side * widthAt(t));
    }
    lens.canvas().draw(outline.boundingRect().adjusted(-1, -1, 1, 1), [outline, colour](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        drawPolygon(painter, outline, colour);
    });
}

void paintArm(const Lens& lens, const Creature& amoeba, Lane arm, double seconds) {
    const bool soft = amoeba.dazed() && arm.to == amoeba.centre + amoeba.aim;
    if (amoeba.dazed() && amoeba.moodTicks < kWithdrawalTicks)
        arm.to = arm.from + (arm.to - arm.from) * amoeba.moodTicks / kWithdrawalTicks;
    const QColor colour = colourOfGiant({amoeba.species, phaseOf(amoeba)});
    const double fullness = amoeba.dazed() ? 0.6 : 1;
    for (const auto& [inset, shade] :
         {std::pair{0.0, kLine}, {0.12, colour.darker(amoeba.dazed() ? 110 : 130)}})
        paintRibbon(
            lens, arm,
            [=](double t) {
                return fullness * (0.85 + 1.6 * std::pow(1 - t, 3) + 0.12 * std::sin(14 * t - 8 * seconds)) -
                       inset;
            },
            shade);
    const QColor tip = soft ? QColor(0xFFB3D0) : colour;
    lens.paint({"arm", amoeba.dazed(), tip.rgb()}, toPoint(arm.to), 1.15 * arm.halfWidth.real(),
               squareAround({}, 122), [&](QPainter& painter) { drawArmsTip(painter, tip, amoeba.dazed()); });
}

void paintBreath(const Lens& lens, const Creature& whale, double seconds) {
    const Lane lane = reachOf(whale).front();
    const QLineF line(toPoint(lane.to + whale.facing * lane.halfWidth), toPoint(lane.from));
    for (int streak = 0; streak < 44; ++streak) {
        const double gone = wrapped(1.1 * seconds + 0.382 * streak, 0, 1);
        const double off = (streak % 11 - 5) / 5.0 * lane.halfWidth.real() * (1 - 0.7 * gone * gone);
        lens.paint(
            "streak", line.pointAt(gone) + QPointF(0, off), 22 * lens.zoom(), {-100, -8, 200, 16},
            [](QPainter& painter) { fillRounded(painter, {-100, -6, 200, 12}, 6, QColor(0xDCF4FF)); },
            std::min(0.8, 5 * gone));
    }
}

} // namespace

void paintGiantsAttack(const Lens& lens, const Creature& giant, const World& world) {
    const double seconds = lens.canvas().reducedMotion() ? 0 : secondsIn(world.steps());
    paintLanes(lens, giant, world);
    if (giant.species == Species::BlackHole && giant.solid())
        paintSwirl(lens, positionOf(giant, world), giant.size.real(), pullReachOf(giant).real(), seconds,
                   Qt::white);
    if (giant.mood == Mood::Striking && breathes(giant))
        paintBreath(lens, giant, seconds);
    for (const Lane& limb : limbsOf(giant)) {
        if (giant.species == Species::Amoeba) {
            paintArm(lens, giant, limb, seconds);
            continue;
        }
        for (const auto& [width, colour] : {std::pair{1.0, QColor(0xE8285C)}, {0.45, QColor(Qt::white)}})
            paintRibbon(
                lens, limb,
                [=](double t) { return t == 1 ? 0 : width * (1 + 0.2 * std::sin(44 * t - 30 * seconds)); },
                colour);
    }
}

void paintGiant(const Lens& lens, const Creature& giant, const World& world) {
    const int stroke = lens.canvas().reducedMotion() ? 0 : world.steps() / (giant.attacking() ? 24 : 48);
    GiantLooks looks{giant.species, phaseOf(giant), giant.attacking(), giant.dazed(), stroke % kSwimFrames};
    const bool pike = giant.species == Species::Pike;
    const bool facesLeft = (giant.species == Species::Amoeba ? giant.desired.x : giant.facing.x) < 0 &&
                           giant.species != Species::BlackHole;
    const int degrees =
        pike ? kPikeDegreesApart * qRound(-QLineF({}, toPoint(giant.facing)).angle() / kPikeDegreesApart) : 0;
    const QTransform turn =
        QTransform().rotate(degrees).scale(facesLeft && !pike ? -1 : 1, facesLeft && pike ? -1 : 1);
    const auto paintPart = [&](const char* name, const QRectF& bounds, const Drawing& drawing) {
        const int pose = (facesLeft ? 1 : 0) + (looks.gaping ? 2 : 0) + (looks.dazed ? 4 : 0) +
                         8 * looks.frame + 32 * looks.phase;
        lens.paint(
            {name, pose + 128 * static_cast<int>(giant.species), degrees}, positionOf(giant, world),
            giant.size.real(), turn.mapRect(bounds),
            [&](QPainter& painter) {
                painter.setTransform(turn, true);
                drawing(painter);
            },
            giant.solid() ? 1 : 0.4);
    };
    if (giant.species == Species::Whale) {
        paintPart("whale's tail", kWhaleTailBounds,
                  [&](QPainter& painter) { drawWhalesTail(painter, looks); });
        looks.frame = 0;
        paintPart("whale", kWhaleBodyBounds, [&](QPainter& painter) { drawWhalesBody(painter, looks); });
    } else {
        paintPart("giant", boundsOfGiant(giant.species),
                  [&](QPainter& painter) { drawGiant(painter, looks); });
    }
}

void paintWeakPoint(const Lens& lens, const Creature& giant, const World& world) {
    const QPointF at = positionOf(giant, world);
    if (giant.dazed())
        paintStars(lens, at, giant.size.real(), world.steps(), QColor(0xFFD93B));
    const std::optional<Ball> weak = weakPointOf(giant);
    if (!weak)
        return;
    const QPointF point = at + toPoint(weak->centre - giant.centre);
    if (giant.species == Species::BlackHole)
        lens.paint("star", point, weak->radius.real(), squareAround({}, 120), drawCapturedStar);
    lens.paint("bite mark", point,
               weak->radius.real() * (1.3 + 0.12 * sway(lens.canvas(), world.steps() / 20.0)),
               squareAround({}, 130), drawBiteMark);
}

} // namespace petka::eat
