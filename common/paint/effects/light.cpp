#include "common/paint/effects/light.h"

#include "common/paint/drawing.h"

namespace petka {

void drawGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QRadialGradient light(centre, radius);
    light.setStops(
        {{0, colour}, {0.45, withAlpha(colour, 0.45 * colour.alphaF())}, {1, withAlpha(colour, 0)}});
    painter.fillRect(squareAround(centre, radius), light);
}

void paintGlow(Canvas& canvas, QPointF centre, double radius, const QColor& colour, double opacity) {
    canvas.sprite(
        {"glow", qRound(radius), colour.rgba()}, centre, qRound(radius),
        [&](QPainter& painter) { drawGlow(painter, {}, qRound(radius), colour); }, opacity);
}

void paintSoftShadow(Canvas& canvas, QPointF centre, double halfWidth, double halfHeight, double opacity) {
    const QSize half(qRound(halfWidth), qRound(halfHeight));
    const auto draw = [half](QPainter& painter) {
        QRadialGradient shade({}, 1);
        shade.setStops({{0.55, QColor(12, 10, 28, 95)}, {1, QColor(12, 10, 28, 0)}});
        painter.scale(half.width(), half.height());
        painter.fillRect(squareAround({}, 1), shade);
    };
    canvas.sprite({"soft shadow", half.width(), half.height()}, centre,
                  QRect(QPoint(-half.width(), -half.height()), 2 * half), draw, opacity);
}

void drawDropShadow(QPainter& painter, const QRectF& area, double radius) {
    for (const double spread : {1, 4, 8})
        fillRounded(painter, area.adjusted(-spread, 4 - spread, spread, 4 + spread), radius + spread,
                    QColor(8, 6, 20, 28));
}

void drawGrade(QPainter& painter, const QRectF& area, const QColor& light, const QColor& shade) {
    painter.fillRect(area, verticalGradient(area, light, withAlpha(light, 0)));
    QRadialGradient edges({0.5, 0.45}, 0.78);
    edges.setCoordinateMode(QGradient::ObjectMode);
    edges.setStops({{0.45, withAlpha(shade, 0)}, {1, shade}});
    painter.fillRect(area, edges);
}

// Shrinking a picture averages its pixels, and enlarging it again in two smooth steps hides their corners.
void drawBlurred(QPainter& painter, const QRectF& area, double blur, const Drawing& drawing) {
    const QSize coarse = (area.size() / blur).toSize().expandedTo({1, 1});
    QImage picture(2 * coarse, QImage::Format_RGB32);
    picture.fill(Qt::black);
    QPainter artist(&picture);
    artist.setRenderHint(QPainter::Antialiasing);
    artist.setPen(Qt::NoPen);
    artist.scale(picture.width() / area.width(), picture.height() / area.height());
    artist.translate(-area.topLeft());
    drawing(artist);
    artist.end();
    for (const QSize size : {coarse, 2 * coarse})
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const Placed restored(painter, {});
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(area, picture);
}

void drawRays(QPainter& painter, double radius, const QColor& colour) {
    constexpr int kDegreesApart = 30;
    QRadialGradient light({}, radius);
    light.setStops({{0.15, colour}, {1, withAlpha(colour, 0)}});
    QPainterPath rays;
    for (int degrees = 0; degrees < 360; degrees += kDegreesApart)
        rays.addPolygon({{}, polar(radius, degrees), polar(radius, degrees + kDegreesApart / 2.0)});
    painter.fillPath(rays, light);
}

} // namespace petka
