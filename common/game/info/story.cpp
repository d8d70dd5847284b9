#include "common/game/info/story.h"

#include "common/paint/sketch.h"

namespace petka {

Prop speechBubble(Drawing content, QPointF at, double side, double scale) {
    const auto draw = [content = std::move(content), side](QPainter& painter) {
        QPainterPath bubble;
        bubble.addRoundedRect(QRectF(-62, -50, 124, 100), 26, 26);
        Sketch(painter).shape(bubble.united(polygonPath({{14 * side, 44}, {58 * side, 74}, {40 * side, 40}})),
                              Qt::white);
        painter.setPen(Qt::NoPen);
        content(painter);
    };
    return {draw, at, scale, Prop::Motion::Hover};
}

} // namespace petka
