#include "app/shell/home/logo.h"

#include "common/paint/drawing.h"

namespace petka {

void drawLogo(QPainter& painter, const QRectF& square) {
    const QColor shadow(0xA82A1D);
    const Placed placed(painter, square.topLeft(), square.width() / 64);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, {2, 4, 60, 58}, 14, shadow);
    fillRounded(painter, {2, 2, 60, 57}, 14, QColor(0xE0402F));
    const Path five = Path({43, 15})
                          .lines({{27, 15}, {23, 30}})
                          .curve({31, 24}, {43, 27}, {42, 37})
                          .curve({41, 48}, {26, 51}, {19, 43});
    painter.strokePath(five.translated(0, 2), roundPen(shadow, 7));
    painter.strokePath(five, roundPen(Qt::white, 7));
    painter.strokePath(Path({52, 19}).line({52, 29}).jump({47, 24}).line({57, 24}),
                       roundPen(QColor(0xFFD75E), 3.2));
}

} // namespace petka
