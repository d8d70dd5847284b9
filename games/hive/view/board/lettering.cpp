#include "games/hive/view/board/lettering.h"

#include "common/paint/drawing.h"
#include "common/widgets/widgets.h"
#include "games/hive/view/board/art.h"

#include <QKeyEvent>

namespace petka::hive {

void drawLettering(QPainter& painter, QPointF centre, const QString& text, double size, bool lit) {
    const QPainterPath path = textPath(centre, text, size);
    const QPen outline = roundPen(QColor(0x7A4200), size / 9);
    painter.strokePath(path.translated(0, size / 20), outline);
    painter.strokePath(path, outline);
    painter.fillPath(path, verticalGradient(path.boundingRect(), QColor(lit ? 0xFFE680 : 0xFFBC33),
                                            lit ? kOrange.lighter(120) : kOrange));
}

WordButton::WordButton(Text text, int pixels, std::function<void()> action)
    : leastPixels_(pixels), pixels_(pixels) {
    captioned(this, std::move(text));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractButton::clicked, this, std::move(action));
}

void WordButton::setZoom(double zoom) {
    pixels_ = std::max(leastPixels_, qRound(leastPixels_ * zoom));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    updateGeometry();
}

QSize WordButton::sizeAt(int pixels) const {
    return {qCeil(textPath({}, text(), pixels).boundingRect().width()) + pixels, pixels * 3 / 2};
}

void WordButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(QColor(0xD0922A), 2));
        painter.setBrush(QColor(0xFBEFB0));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), pixels_ / 2.5, pixels_ / 2.5);
    }
    drawLettering(painter, QRectF(rect()).center() + QPointF(0, isDown() ? 1 : -1), text(), pixels_,
                  underMouse());
}

void WordButton::keyPressEvent(QKeyEvent* event) {
    if (pressesButton(*event))
        click();
    else
        event->ignore();
}

} // namespace petka::hive
