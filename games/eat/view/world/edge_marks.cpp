#include "games/eat/view/world/edge_marks.h"

#include "common/paint/sketch.h"
#include "games/eat/view/world/creature_art.h"

#include <algorithm>

namespace petka::eat {
namespace {

/// A threat gets a marker while its rim is at most this far off the screen. A giant always gets one.
constexpr double kMarkedUnits = 190;

/// Returns the point where the line from the middle of the screen to `point` crosses `frame`.
QPointF onFrame(QPointF point, const QRectF& frame) {
    return point / std::max(std::abs(point.x()) / frame.right(), std::abs(point.y()) / frame.bottom());
}

void drawEdgeMark(QPainter& painter, int size, bool threat) {
    if (threat) {
        Sketch(painter, kSpikeEdge, 1).shape(starPath({}, size, 0.62 * size, 9), Qt::white);
        fillCircle(painter, {}, 0.5 * size, QColor(0xE8283C));
    } else {
        painter.scale(size / 120.0, size / 120.0);
        drawStalkerMark(painter);
    }
}

/// Returns the arrow's target: the destination or, if rocks block the exit, a far point along the way world.
std::optional<Vec> arrowTarget(const World& world) {
    const std::optional<Vec> target = world.destination();
    const Vec ball = world.ball().centre;
    if (!target || world.wayOut() == nullptr || world.plan().terrain.fitsAlong(ball, *target, kLeastSize))
        return target;
    return ball + withLength(world.wayOut()->nextFrom(ball) - ball, 4 * kFieldUnits.x);
}

void paintPointer(Canvas& canvas, QPointF point, const QColor& colour) {
    const QRectF all = toRect(kScreen);
    if (all.contains(point))
        return;
    const int degrees = -10 * qRound(QLineF({}, point).angle() / 10);
    canvas.sprite({"pointer", degrees, colour.rgb()}, onFrame(point, all.adjusted(150, 62, -150, -62)), 17,
                  [&](QPainter& painter) {
                      painter.rotate(degrees);
                      Sketch(painter, kOutline, 2)
                          .polygon({{14, 0}, {0, -11}, {0, -4}, {-12, -4}, {-12, 4}, {0, 4}, {0, 11}},
                                   colour);
                  });
}

} // namespace

QPointF clearOf(const Panels& panels, QPointF mark, double radius) {
    for (const QRectF& panel : panels)
        if (panel.intersects(squareAround(mark, radius)))
            mark.setY(mark.y() < 0 ? panel.bottom() + radius : panel.top() - radius);
    return mark;
}

void paintEdgeMarks(Canvas& canvas, const World& world, const Panels& panels) {
    const View& view = world.view();
    const QRectF all = toRect(kScreen);
    for (const Creature& creature : world.habitat().creatures()) {
        const bool threat = world.isThreat(creature);
        if (!creature.alive || (!threat && creature.stalkTicks == 0))
            continue;
        const QPointF point = toPoint(view.toScreen(creature.centre));
        const double beyond =
            std::max(std::abs(point.x()) - all.right(), std::abs(point.y()) - all.bottom()) -
            0.7 * (creature.radius() / view.zoom).real();
        const bool giant = isGiant(creature.species);
        const bool covered =
            std::ranges::any_of(panels, [point](const QRectF& panel) { return panel.contains(point); });
        if ((beyond <= 0 && !covered) || (beyond > kMarkedUnits && !giant))
            continue;
        const int size = giant ? 15 : 11 - qRound(5 * std::max(0.0, beyond) / kMarkedUnits);
        const QPointF at = covered ? point : onFrame(point, all.adjusted(size, size, -size, -size));
        canvas.sprite({"edge mark", size, threat}, clearOf(panels, at, size), size + 1,
                      [=](QPainter& painter) { drawEdgeMark(painter, size, threat); });
    }
    if (const std::optional<Vec> point = arrowTarget(world))
        paintPointer(canvas, toPoint(view.toScreen(*point)), kAmber);
    if (const Creature* giant = world.habitat().giant())
        if (const std::optional<Ball> weak = weakPointOf(*giant))
            paintPointer(canvas, toPoint(view.toScreen(weak->centre)), kAmber);
    if (const Creature* young = world.habitat().young())
        paintPointer(canvas, toPoint(view.toScreen(young->centre)), QColor(0xFF9FC0));
}

} // namespace petka::eat
