#include "games/hive/view/board/lettering.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"
#include "games/hive/view/board/palette.h"

#include <QHBoxLayout>

namespace petka::hive {

void drawHeading(QPainter& painter, QPointF centre, const QString& text, double size, bool lit) {
    drawLettering(painter, textPath(centre, text, size), size, QColor(lit ? 0xFFE680 : 0xFFBC33),
                  lit ? kOrange.lighter(120) : kOrange, QColor(0x7A4200));
}

WordButton::WordButton(Symbol symbol, Text text, int pixels, std::function<void()> action)
    : symbol_(symbol), pixels_(pixels) {
    captioned(this, std::move(text));
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractButton::clicked, this, std::move(action));
}

// These letters are large already, so they grow less than other text.
double WordButton::letterSize() const {
    return pixels_ * zoomOf(*this) * std::sqrt(textScaleOf(*this));
}

QSize WordButton::sizeHint() const {
    const double size = letterSize();
    return {qCeil(textPath({}, text(), size).boundingRect().width() + 1.9 * size), qCeil(1.5 * size)};
}

void WordButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double size = letterSize();
    if (hasFocus()) {
        painter.setPen(QPen(QColor(0xD0922A), 2));
        drawBox(painter, rect().adjusted(1, 1, -1, -1), size / 2.5, 0xFBEFB0);
    }
    const QPointF centre = QRectF(rect()).center() + QPointF(0, isDown() ? 1 : -1);
    const QPointF badge(0.8 * size, centre.y() + 0.04 * size);
    painter.setPen(roundPen(QColor(0x7A4200), 0.08 * size));
    drawPolygon(painter, hexagon(badge, 0.58 * size), underMouse() ? 0xFFE680 : 0xFFBC33);
    drawSymbol(painter, symbol_, badge, 0.33 * size, kBrown);
    drawHeading(painter, centre + QPointF(0.6 * size, 0), text(), size, underMouse());
}

QLayout* makeTopRow(const Theme& theme, QWidget* screen, std::function<void()> back) {
    auto* row = new QHBoxLayout;
    row->addWidget(new WordButton(Symbol::Back, PHRASE("Hive", "BACK"), 22, std::move(back)));
    row->addStretch();
    row->addWidget(new FullScreenExit(theme, screen));
    return row;
}

} // namespace petka::hive
