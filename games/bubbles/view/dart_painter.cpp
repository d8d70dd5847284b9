#include "games/bubbles/view/dart_painter.h"

#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

constexpr int kDartDegreesApart = 4;
constexpr double kSlotUnits = 11;

QRectF handAround(QPointF centre, int capacity) {
    const double half = kSlotUnits * capacity / 2 + 4;
    return {centre.x() - half, centre.y() - 10, 2 * half, 20};
}

} // namespace

void paintDart(Canvas& canvas, Vec tip, Vec velocity, const QColor& flights, double scale) {
    const int degrees =
        -kDartDegreesApart * qRound(QLineF({}, toPoint(velocity)).angle() / kDartDegreesApart);
    const double margin = 7 * std::max(1.0, scale);
    const QRectF bounds = QRectF(QPointF(), polar(-30 * scale, degrees))
                              .normalized()
                              .adjusted(-margin, -margin, margin, margin);
    canvas.sprite({"dart", degrees, flights.rgb(), qRound(100 * scale)}, toPoint(tip), bounds,
                  [&](QPainter& painter) {
                      const Placed placed(painter, {}, scale, degrees);
                      drawDart(painter, flights);
                  });
}

void paintHand(Canvas& canvas, QPointF centre, int darts, int capacity) {
    const QRectF plate = handAround({}, capacity);
    canvas.sprite({"hand", darts, capacity}, centre, plate, [&](QPainter& painter) {
        const Sketch sketch(painter);
        sketch.patch(plate, kInk, 6);
        for (int slot = 0; slot < capacity; ++slot) {
            const Placed placed(painter, {kSlotUnits * (slot - (capacity - 1) / 2.0), 0});
            if (slot >= darts) {
                sketch.dot({}, 1.6, 0x6A7490);
                continue;
            }
            sketch.line({{0, -7}, {0, 4}}, Qt::white, 1.6);
            sketch.line({{0, -2.5}, {0, 0}}, 0xFFB800, 3.6);
            sketch.line({{-3, 7}, {0, 3}, {3, 7}}, Qt::white, 1.8);
        }
    });
}

void paintQuiver(Canvas& canvas, QPointF centre, const Quiver& quiver) {
    paintHand(canvas, centre, quiver.darts(), Quiver::kDarts);
    if (quiver.darts() == Quiver::kDarts)
        return;
    // The reload bar is a thin line while darts are left, and covers the slots when none is.
    QRectF bar = handAround(centre, Quiver::kDarts)
                     .adjusted(5, quiver.darts() == 0 ? 6 : 18, -5, quiver.darts() == 0 ? -6 : 0);
    bar.setWidth(bar.width() * quiver.stepsSinceThrow() / Quiver::kReloadSteps);
    canvas.fill(bar, QColor(0xFFB800));
}

void paintWind(Canvas& canvas, QPointF foot, const QRectF& air, double wind, double blown) {
    const int tenths = qRound(10 * wind);
    canvas.sprite({"windsock", tenths}, foot, {-58, -104, 116, 106}, [tenths](QPainter& painter) {
        painter.scale(tenths < 0 ? -1 : 1, 1);
        drawWindsock(painter, 0.08 + 0.9 * std::sqrt(std::abs(tenths) / 10.0));
    });
    const double length = 60 * std::sqrt(std::abs(wind));
    const double loop = air.width() + 60;
    for (int streak = 0; streak < 8 && !canvas.reducedMotion(); ++streak) {
        const double way = streak * 277 + blown * (7 + streak % 3) / 8;
        const QRectF area(way - loop * std::floor(way / loop) - 60, 22 + 35 * streak, length, 1.5);
        canvas.fill(area & air, QColor(0xC5D6EA));
    }
}

} // namespace petka::bubbles
