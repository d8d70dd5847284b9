#include "common/paint/drawing.h"

#include <QCache>
#include <QEasingCurve>
#include <QtMath>

#include <mutex>

namespace petka {
namespace {

// Fonts come in whole pixels, so text is laid out at this size and scaled.
constexpr int kLayoutPixels = 48;

} // namespace

double easeOut(double t) {
    return QEasingCurve(QEasingCurve::OutCubic).valueForProgress(t);
}

QPointF polar(double radius, double degrees) {
    return radius * QPointF(std::cos(qDegreesToRadians(degrees)), std::sin(qDegreesToRadians(degrees)));
}

QPainterPath starPath(QPointF centre, double outer, double inner, int points) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * points; ++corner)
        corners << centre + polar(corner % 2 == 0 ? outer : inner, 180.0 * corner / points - 90);
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

void fillCircle(QPainter& painter, QPointF centre, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void fillRing(QPainter& painter, QPointF centre, double inner, double outer, const QBrush& brush) {
    QPainterPath path;
    path.addEllipse(centre, outer, outer);
    path.addEllipse(centre, inner, inner);
    painter.fillPath(path, brush);
}

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

QLinearGradient verticalGradient(const QRectF& area, const QColor& top, const QColor& bottom) {
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops({{0, top}, {1, bottom}});
    return gradient;
}

QPainterPath textPath(QPointF centre, const QString& text, double size) {
    const QFont font = gameFont(kLayoutPixels, QFont::ExtraBold);
    const QFontMetricsF metrics(font);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addText(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2, font, text);
    const double scale = size / kLayoutPixels;
    return QTransform(scale, 0, 0, scale, centre.x(), centre.y()).map(path);
}

void drawOutlinedText(QPainter& painter, QPointF centre, const QString& text, double size, const QBrush& fill,
                      const QColor& outline) {
    const QPainterPath path = textPath(centre, text, size);
    painter.strokePath(path, roundPen(outline, size / 5));
    painter.fillPath(path, fill);
}

void drawFittedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags, QFont::Weight weight) {
    const QFont font = gameFont(kLayoutPixels, weight);
    const QFontMetricsF metrics(font);
    double scale = size / kLayoutPixels;
    const auto room = [&] { return QRectF({}, box.size() / scale); };
    const auto fits = [&] {
        const QRectF needed = metrics.boundingRect(room(), flags, text);
        return needed.width() <= room().width() && needed.height() <= room().height();
    };
    while (!fits() && scale * kLayoutPixels > size / 4)
        scale *= 0.95;
    const Placed placed(painter, box.topLeft(), scale);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(room(), flags, text);
}

void drawElidedText(QPainter& painter, const QRectF& box, const QString& text, double size,
                    const QColor& colour, int flags) {
    const QFontMetricsF metrics(gameFont(kLayoutPixels));
    drawFittedText(painter, box, metrics.elidedText(text, Qt::ElideRight, box.width() * kLayoutPixels / size),
                   size, colour, flags);
}

// Games ask for the same few widths in every frame, and shaping text is slow.
double textWidth(const QString& text, double size) {
    static std::mutex mutex; // posters are drawn on other threads
    static QCache<QString, double> widths;
    const std::scoped_lock lock(mutex);
    if (!widths.contains(text))
        widths.insert(text, new double(QFontMetricsF(gameFont(kLayoutPixels)).horizontalAdvance(text)));
    return *widths[text] * size / kLayoutPixels + 1;
}

void drawLettering(QPainter& painter, const QPainterPath& letters, double size, const QColor& top,
                   const QColor& bottom, const QColor& outline) {
    const QPen pen = roundPen(outline, size / 8);
    const QPainterPath rim = QPainterPathStroker(pen).createStroke(letters);
    painter.fillPath(rim.translated(0, size / 20), outline);
    painter.fillPath(rim, outline);
    painter.fillPath(letters, verticalGradient(letters.boundingRect(), top, bottom));
}

void drawShape(QPainter& painter, const QPainterPath& shape, const QColor& fill) {
    painter.setBrush(fill);
    painter.drawPath(shape);
}

void drawOval(QPainter& painter, QPointF centre, double halfWidth, double halfHeight, const QColor& fill) {
    painter.setBrush(fill);
    painter.drawEllipse(centre, halfWidth, halfHeight);
}

void drawBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill) {
    painter.setBrush(fill);
    painter.drawRoundedRect(area, radius, radius);
}

void drawPolygon(QPainter& painter, const QPolygonF& corners, const QColor& fill) {
    painter.setBrush(fill);
    painter.drawPolygon(corners);
}

} // namespace petka
