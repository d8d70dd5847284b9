#include "games/bubbles/view/crosshair.h"

#include "common/core/maths/steps.h"
#include "common/input/gamepads.h"
#include "common/paint/sketch.h"
#include "games/bubbles/view/art.h"

namespace petka::bubbles {
namespace {

constexpr Fixed kStickUnitsPerSecond = 760;
/// An aiming key starts slowly, so that a tap aims finely, and reaches its full speed after kKeyRampSteps.
constexpr Fixed kKeyUnitsPerSecond = 560;
constexpr int kKeyRampSteps = stepsInMs(400);
/// The man slows down within this distance of the point that he was sent to.
constexpr Fixed kArrivalUnits = 12;

void drawCrosshair(QPainter& painter, Seat seat) {
    QPainterPath lines;
    if (seat == Seat::First)
        lines.addEllipse(QPointF(), 11, 11);
    else
        lines.addRoundedRect(squareAround({}, 10), 2, 2);
    for (int arm = 0; arm < 4; ++arm) {
        lines.moveTo(polar(6, 90 * arm));
        lines.lineTo(polar(17, 90 * arm));
    }
    const Sketch sketch(painter);
    sketch.stroke(lines, kOutline, 4.6);
    sketch.stroke(lines, seat == Seat::First ? QColor(Qt::white) : kSeatColours[seat], 2.2);
    sketch.dot({}, 2, 0xE8202C);
}

} // namespace

// The crosshair goes along when the man walks by keys, so the arrows and one more key are enough to play.
Vec Crosshair::shiftByKeys(const SeatInput& input, Fixed manX) {
    const auto axis = [&](Button less, Button more) {
        return static_cast<int>(input.held.has(more)) - static_cast<int>(input.held.has(less));
    };
    const Vec way{axis(kAimLeftButton, kAimRightButton) * (mirrored_ ? -1 : 1),
                  axis(Button::Up, Button::Down)};
    stepsAiming_ = way == Vec{} ? 0 : std::min(kKeyRampSteps, stepsAiming_ + 1);
    const Fixed walked = manX - std::exchange(lastManX_, manX).value_or(manX);
    const bool follows = !byMouse_ && !Gamepads::all().inUse();
    return travel(way * (kKeyUnitsPerSecond * (kKeyRampSteps + 3 * stepsAiming_) / (4 * kKeyRampSteps))) +
           Vec{follows ? walked : Fixed(), 0};
}

void Crosshair::placeAbove(Fixed x) {
    position_ = {x, field_.centre().y * 3 / 4};
    lastManX_ = x;
}

void Crosshair::walk(SeatInput& input, Fixed manX) {
    const std::optional<Vec> pressedAt = input.click ? input.click : input.drag;
    const bool onGround = groundY_ && pressedAt && pressedAt->y > *groundY_;
    if (onGround)
        input.click = input.drag = std::nullopt;
    if (input.held.has(Button::Left) || input.held.has(Button::Right) || input.move != Vec{})
        destination_.reset();
    else if (onGround || input.held.has(kWalkThereButton))
        destination_ = position_.x;
    if (destination_ && abs(*destination_ - manX) > kArrivalUnits / 4)
        input.move.x = std::clamp<Fixed>((*destination_ - manX) / kArrivalUnits, -1, 1);
}

// The stick's speed grows with the square of its deflection, so that a light touch aims finely.
void Crosshair::steer(SeatInput& input, Fixed manX) {
    if (!input.path.empty()) {
        position_ = field_.clamp(input.path.back());
        byMouse_ = true;
    }
    walk(input, manX);
    const Vec shift =
        shiftByKeys(input, manX) + travel(input.aim * (length(input.aim) * kStickUnitsPerSecond));
    if (shift != Vec{}) {
        position_ = field_.clamp(position_ + shift);
        input.path.push_back(position_);
        byMouse_ = false;
    }
    if (input.pressed.has(Button::Action))
        input.click = position_;
    if (input.held.has(Button::Action)) {
        input.drag = position_;
        input.path.push_back(position_);
    }
}

void Crosshair::paint(Canvas& canvas) const {
    if (!byMouse_ || Gamepads::all().inUse())
        canvas.sprite({"crosshair", seat_}, toPoint(position_), 21,
                      [this](QPainter& painter) { drawCrosshair(painter, seat_); });
}

} // namespace petka::bubbles
