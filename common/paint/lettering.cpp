#include "common/paint/lettering.h"

#include "common/paint/sketch.h"

namespace petka {

void paintWords(Canvas& canvas, const QRectF& box, const QString& text, double size, const QColor& colour,
                int alignment) {
    canvas.sprite({"words", qHash(text), colour.rgb(), qRound(box.width())}, box.topLeft(), {{}, box.size()},
                  [&](QPainter& painter) {
                      drawFittedText(painter, {{}, box.size()}, text, size, colour,
                                     alignment | Qt::AlignVCenter);
                  });
}

void paintBanner(Canvas& canvas, QPointF centre, const QString& text, double size, double opacity) {
    if (canvas.countingDown())
        return;
    const double half = 0.4 * size * static_cast<double>(text.size() + 1);
    canvas.sprite(
        {"banner", qHash(text)}, centre, {-half, -size, 2 * half, 2 * size},
        [&](QPainter& painter) { drawOutlinedText(painter, {}, text, size, Qt::white, kOutline); }, opacity);
}

void paintPlate(Canvas& canvas, const QRectF& area, double radius, const QColor& colour) {
    const QRectF plate({}, area.size());
    canvas.sprite({"plate", qRound(area.width()), qRound(area.height()), colour.rgba()}, area.topLeft(),
                  plate, [&](QPainter& painter) { fillRounded(painter, plate, radius, colour); });
}

void paintBar(Canvas& canvas, const QRectF& bar, double share, const QColor& colour) {
    canvas.fill(bar, QColor(0x3A3640));
    const QRectF full(bar.topLeft(), QSizeF(bar.width() * std::clamp(share, 0.0, 1.0), bar.height()));
    canvas.fill(full, colour);
    // The highlight sets a dark fill apart from the empty track, also for red-blind players.
    canvas.fill(full.adjusted(0, 0, 0, -0.65 * bar.height()), QColor(255, 255, 255, 115));
}

void paintMultiplier(Canvas& canvas, QPointF centre, int multiplier) {
    if (multiplier == 1)
        return;
    canvas.sprite({"multiplier", multiplier}, centre, 19, [&](QPainter& painter) {
        Sketch(painter, kOutline, 1.4).shape(starPath({}, 17, 13.5, 6 + 2 * multiplier), 0xFFD93B);
        drawFittedText(painter, squareAround({}, 13), QString("×%1").arg(multiplier), 15, kOutline);
    });
}

void paintPointer(Canvas& canvas, QPointF at, double zoom, const QColor& colour) {
    canvas.scrollTo({});
    const double scale = zoom * canvas.viewport().pixelRatio() / canvas.viewport().scale();
    canvas.sprite("pointer", at, 26 * scale, [&](QPainter& painter) {
        painter.scale(scale, scale);
        Sketch(painter, kOutline, 1.5)
            .polygon({{0, 0}, {0, 19}, {5, 15}, {8, 22}, {11.5, 20.5}, {8.5, 14}, {14, 14}}, colour);
    });
}

// Only the square round the torch is blended. The rest of the night is four opaque fills, which are cheap.
void paintNight(Canvas& canvas, QPointF torch, double radius) {
    const QColor night(0x0A0C20);
    const QRectF lit = squareAround(torch, radius);
    const QRectF all = canvas.viewport().visible().adjusted(-2, -2, 2, 2) | lit;
    canvas.sprite("torch", torch, radius + 4, [&](QPainter& painter) {
        QRadialGradient glow({}, radius);
        glow.setStops({{0.68, withAlpha(night, 0)}, {1, night}});
        painter.fillRect(squareAround({}, radius + 4), glow);
    });
    for (const QRectF& side : {QRectF(all.topLeft(), QPointF(all.right(), lit.top())),
                               QRectF(QPointF(all.left(), lit.bottom()), all.bottomRight()),
                               QRectF(QPointF(all.left(), lit.top()), lit.bottomLeft()),
                               QRectF(lit.topRight(), QPointF(all.right(), lit.bottom()))})
        canvas.fill(side, night);
}

} // namespace petka
