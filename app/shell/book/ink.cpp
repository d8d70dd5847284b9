#include "app/shell/book/ink.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr double kLargeTextScale = 1.2;
constexpr double kSmallestFont = 11;
/// The least height of a line, and the least size to which a line shrinks, as shares of its font size.
constexpr double kTightLine = 1.15;
constexpr double kMostShrinking = 0.8;

} // namespace

bool hasLargeText() {
    return textScale() >= kLargeTextScale;
}

Ink::Ink(QPainter& painter, const QWidget& widget) : painter_(painter), scale_(textScaleOf(widget)) {}

double Ink::width(const QString& text, double size) const {
    return textWidth(text, scaled(size));
}

void Ink::line(const QRectF& box, const QString& text, double size, Qt::Alignment side,
               const QColor& colour) const {
    const double tallest = std::min(scaled(size), box.height() / kTightLine);
    const double fitting = tallest * std::min(1.0, (box.width() - 1) / textWidth(text, tallest));
    drawElidedText(painter_, box.adjusted(0, -tallest, 0, tallest), text,
                   std::max({fitting, kMostShrinking * tallest, kSmallestFont}), colour,
                   static_cast<int>(side | Qt::AlignVCenter));
}

void Ink::whole(const QRectF& box, const QString& text, double size, Qt::Alignment side,
                const QColor& colour) const {
    drawFittedText(painter_, box, text, scaled(size), colour,
                   static_cast<int>(side | Qt::AlignVCenter) | Qt::TextWordWrap);
}

Writing::Writing(Text words, Paint paint) : paint_(std::move(paint)) {
    setTextFormat(Qt::PlainText);
    captioned(this, std::move(words));
}

void Writing::paintEvent(QPaintEvent* /*event*/) {
    const double zoom = zoomOf(*this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoom, zoom);
    paint_({painter, *this}, {{}, QSizeF(size()) / zoom});
}

Writing* makeWriting(const Text& words, double size, const QColor& colour) {
    return new Writing(words, [=](const Ink& ink, const QRectF& area) {
        ink.whole(area.adjusted(2, 0, -2, 0), words(), size, Qt::AlignHCenter, colour);
    });
}

Writing* makeHeading(const Text& words) {
    return makeWriting(words, 20, kBookTheme.headline);
}

QRectF cutLeft(QRectF& area, double width) {
    area.adjust(width, 0, 0, 0);
    return {area.left() - width, area.top(), width, area.height()};
}

QRectF cutRight(QRectF& area, double width) {
    area.adjust(0, 0, -width, 0);
    return {area.right(), area.top(), width, area.height()};
}

QRectF cutTop(QRectF& area, double height) {
    area.adjust(0, height, 0, 0);
    return {area.left(), area.top() - height, area.width(), height};
}

QRectF cutBottom(QRectF& area, double height) {
    area.adjust(0, 0, 0, -height);
    return {area.left(), area.bottom(), area.width(), height};
}

} // namespace petka
