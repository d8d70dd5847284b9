#include "common/paint/effects/life.h"

#include "common/paint/drawing.h"
#include "common/paint/effects/light.h"

namespace petka {
namespace {

void drawMote(QPainter& painter, Drift::Kind kind, double size, const QColor& colour) {
    switch (kind) {
    case Drift::Kind::Speck: fillCircle(painter, {}, size, withAlpha(colour, 0.8)); break;
    case Drift::Kind::Light:
        drawGlow(painter, {}, 4 * size, withAlpha(colour, 0.7));
        fillCircle(painter, {}, 0.7 * size, colour);
        break;
    case Drift::Kind::Petal:
        painter.scale(size, size);
        painter.fillPath(Path({-1.6, 0}).arc({0, -1.7}, {1.6, 0}).arc({0, 1.3}, {-1.6, 0}), colour);
        break;
    }
}

} // namespace

bool blinks(const Canvas& canvas, double seconds, int seed) {
    constexpr double kShutSeconds = 0.13;
    const double period = 2.9 + 0.37 * (seed % 5);
    return !canvas.reducedMotion() && std::fmod(seconds + 0.8 * seed + 1, period) < kShutSeconds;
}

// Multiples of two irrational numbers spread the motes evenly, with no random numbers to keep.
void paintDrift(Canvas& canvas, const QRectF& area, const Drift& drift, double seconds) {
    constexpr int kTurns = 12;
    for (int mote = 0; mote < drift.count && !canvas.reducedMotion(); ++mote) {
        const int nearness = mote % 3;
        const QPointF moved =
            drift.velocity * seconds * (0.6 + 0.3 * nearness) +
            3 * drift.size * QPointF(std::sin(0.9 * seconds + mote), std::cos(0.6 * seconds + 2 * mote));
        const QPointF at =
            area.topLeft() + QPointF(wrapped(0.7549 * mote * area.width() + moved.x(), 0, area.width()),
                                     wrapped(0.5698 * mote * area.height() + moved.y(), 0, area.height()));
        const int turn =
            drift.kind == Drift::Kind::Petal ? (5 * mote + static_cast<int>(5 * seconds)) % kTurns : 0;
        const double size = drift.size * (0.7 + 0.25 * nearness);
        canvas.sprite({"mote", drift.colour, nearness, turn}, at, 4 * size, [&](QPainter& painter) {
            painter.rotate(180.0 * turn / kTurns);
            drawMote(painter, drift.kind, size, drift.colour);
        });
    }
}

} // namespace petka
