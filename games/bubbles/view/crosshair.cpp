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
    sketch.dot({}, 2, 0xE8202C);
}

} // namespace

// The speed grows with the square of the stick's deflection, so that a light touch aims finely.
void PadSight::steer(SeatInput& input) {
    if (!input.path.empty())
        position_ = field_.clamp(input.path.back());
    if (input.aim != Vec{}) {
        position_ = field_.clamp(position_ + travel(input.aim * (length(input.aim) * kSightUnitsPerSecond)));
        input.path.push_back(position_);
    }
    if (input.pressed.has(Button::Action))
        input.click = position_;
    if (input.held.has(Button::Action)) {
        input.drag = position_;
        input.path.push_back(position_);
    }
}

void PadSight::paint(Canvas& canvas) const {
    canvas.sprite("sight", toPoint(position_), 21, drawSight);
}

} // namespace petka::bubbles
