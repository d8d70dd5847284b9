#include "games/bubbles/view/pad_sight.h"

#include "common/core/maths/steps.h"
#include "common/paint/sketch.h"

namespace petka::bubbles {
namespace {

constexpr Fixed kSightUnitsPerSecond = 760;

void drawSight(QPainter& painter) {
    QPainterPath lines;
    lines.addEllipse(QPointF(), 11, 11);
    for (int arm = 0; arm < 4; ++arm) {
        lines.moveTo(polar(6, 90 * arm));
        lines.lineTo(polar(17, 90 * arm));
    }
    const Sketch sketch(painter);
    sketch.stroke(lines, kOutline, 4.6);
    sketch.stroke(lines, Qt::white, 2.2);
    sketch.dot({}, 2, QColor(0xE8202C));
}

} // namespace

// Its speed grows with the square of the stick's way, so that a light touch can aim finely.
void PadSight::steer(SeatInput& input) {
    if (!input.path.empty())
        place_ = field_.clamp(input.path.back());
    if (input.aim != Vec{}) {
        place_ = field_.clamp(place_ + travel(input.aim * (length(input.aim) * kSightUnitsPerSecond)));
        input.path.push_back(place_);
    }
    if (input.pressed.has(Button::Action))
        input.click = place_;
    if (input.held.has(Button::Action)) {
        input.drag = place_;
        input.path.push_back(place_);
    }
}

void PadSight::paint(Canvas& canvas) const {
    canvas.sprite("sight", toPoint(place_), squareAround({}, 21), drawSight);
}

} // namespace petka::bubbles
