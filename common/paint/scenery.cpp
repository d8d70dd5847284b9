#include "common/paint/scenery.h"

#include "common/core/maths/random.h"

namespace petka {

void drawSun(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QRadialGradient glow(centre, 3.5 * radius);
    glow.setStops({{0.2, withAlpha(colour, 0.6)}, {1, withAlpha(colour, 0)}});
    fillCircle(painter, centre, 3.5 * radius, glow);
    fillCircle(painter, centre, radius, colour);
}

void drawCloud(QPainter& painter, QPointF at, double scale, const QColor& colour) {
    const Placed placed(painter, at, scale);
    fillRounded(painter, {-48, -6, 96, 22}, 11, colour);
    fillCircle(painter, {-16, -6}, 18, colour);
    fillCircle(painter, {12, -10}, 23, colour);
}

void drawHills(QPainter& painter, const QRectF& area, double height, double phase, const QBrush& brush) {
    constexpr int kParts = 120;
    QPolygonF ridge{area.bottomRight(), area.bottomLeft()};
    const double swing = std::min(0.35 * height, 28.0);
    for (int part = 0; part <= kParts; ++part)
        ridge << QPointF(std::lerp(area.left(), area.right(), static_cast<double>(part) / kParts),
                         area.bottom() - height - swing * std::sin(part / 13.5 + phase));
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawPolygon(ridge);
}

void drawTree(QPainter& painter, QPointF foot, double scale, const QColor& leaves, const QColor& trunk) {
    const Placed placed(painter, foot, scale);
    fillRounded(painter, {-3, -40, 6, 42}, 2, trunk);
    fillCircle(painter, {-13, -44}, 17, leaves);
    fillCircle(painter, {13, -46}, 18, leaves);
    fillCircle(painter, {-1, -62}, 21, blend(leaves, Qt::white, 0.16));
}

// Picks one random point in each cell of a grid.
std::vector<QPointF> scatterIn(const QRectF& area, int count, int seed) {
    Random random(seed, Stream::Decoration);
    const int columns = std::max(1, qRound(std::sqrt(count * area.width() / area.height())));
    const int rows = (count + columns - 1) / columns;
    std::vector<QPointF> points;
    for (int cell = 0; cell < rows * columns; ++cell) {
        const int row = cell / columns;
        const double x = (cell % columns + random.below(100) / 100.0) / columns;
        const double y = (row + random.below(100) / 100.0) / rows;
        points.push_back(area.topLeft() + QPointF(x * area.width(), y * area.height()));
    }
    std::ranges::stable_sort(points, {}, &QPointF::y);
    return points;
}

} // namespace petka
