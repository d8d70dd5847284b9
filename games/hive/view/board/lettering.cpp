#include "games/hive/view/board/lettering.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"
#include "games/hive/view/board/palette.h"

namespace petka::hive {

void drawHeading(QPainter& painter, QPointF centre, const QString& text, double size, bool lit) {
    drawLettering(painter, textPath(centre, text, size), size, QColor(lit ? 0xFFE680 : 0xFFBC33),
                  lit ? kOrange.lighter(120) : kOrange, QColor(0x7A4200));
}

WordButton::WordButton(Text text, int pixels, std::function<void()> action) : pixels_(pixels) {
    captioned(this, std::move(text));
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractButton::clicked, this, std::move(action));
}

QSize WordButton::sizeHint() const {
    const double size = pixels_ * zoomOf(*this);
    return {qCeil(textPath({}, text(), size).boundingRect().width() + size), qCeil(1.5 * size)};
}

void WordButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = pixels_ * zoomOf(*this);
    if (hasFocus()) {
        painter.setPen(QPen(QColor(0xD0922A), 2));
        drawBox(painter, rect().adjusted(1, 1, -1, -1), size / 2.5, 0xFBEFB0);
    }
    drawHeading(painter, QRectF(rect()).center() + QPointF(0, isDown() ? 1 : -1), text(), size, underMouse());
}

} // namespace petka::hive
