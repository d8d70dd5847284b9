#include "app/shell/rivals/input_display.h"

#include "app/shell/book/ink.h"
#include "common/core/maths/steps.h"
#include "common/game/screens/cup_art.h"
#include "common/paint/drawing.h"
#include "common/paint/symbols.h"
#include "common/widgets/zoom.h"

namespace petka {
namespace {

constexpr int kLitSteps = stepsInMs(150);
constexpr std::array kDirections{Button::Left, Button::Up, Button::Right, Button::Down};

/// Returns the held buttons, with the directions in which the stick is pushed.
Buttons buttonsOf(const SeatInput& seat) {
    constexpr Fixed kPushed = Fixed::ratio(1, 3);
    Buttons buttons = seat.held;
    const std::array pushes{-seat.move.x, -seat.move.y, seat.move.x, seat.move.y};
    for (std::size_t way = 0; way < pushes.size(); ++way)
        if (pushes[way] > kPushed && !seat.keyRepeat)
            buttons.add(kDirections[way]);
    return buttons;
}

} // namespace

InputDisplay::InputDisplay(const std::vector<Control>& controls) : controls_(controls) {
    setObjectName("pressed");
    setFixedSize(250, 40);
}

void InputDisplay::follow(const Input& input) {
    for (const Seat seat : kSeats) {
        const Buttons held = buttonsOf(input[seat]);
        Lights& lights = lights_[seat];
        for (std::size_t index = 0; index < lights.size(); ++index) {
            const bool down = index + 1 < lights.size() ? held.has(static_cast<Button>(index))
                                                        : input[seat].click || input[seat].drag;
            const int before =
                std::exchange(lights[index], down ? kLitSteps : std::max(0, lights[index] - 1));
            if ((before > 0) != (lights[index] > 0))
                update();
        }
        secondPlays_ = secondPlays_ || (seat == Seat::Second && !held.empty());
    }
}

void InputDisplay::clear() {
    lights_ = {};
    update();
}

void InputDisplay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed zoomed(painter, {}, zoomOf(*this));
    QRectF area({}, QSizeF(size()) / zoomOf(*this));
    if (secondPlays_)
        paintSeat(painter, cutRight(area, area.width() / 2), Seat::Second);
    paintSeat(painter, area, Seat::First);
}

void InputDisplay::paintSeat(QPainter& painter, QRectF area, Seat seat) const {
    const Lights& lights = lights_[seat];
    const auto colourOf = [](int light) {
        return light > 0 ? kCupTheme.accent : blend(kCupTheme.panel, Qt::white, 0.15);
    };
    const QPointF cross = cutLeft(area, 42).center();
    for (int degrees = 180; const Button way : kDirections)
        fillRounded(painter, squareAround(cross + polar(12, std::exchange(degrees, degrees + 90)), 5.5), 3,
                    colourOf(lights[static_cast<std::size_t>(way)]));
    if (seat == Seat::First) {
        const QPointF mouse = cutLeft(area, 28).center();
        fillRounded(painter, {mouse - QPointF(9, 14), QSizeF(18, 28)}, 9, colourOf(0));
        fillRounded(painter, {mouse - QPointF(7, 12), QSizeF(7, 12)}, 3,
                    lights.back() > 0 ? kCupTheme.accent : kCupTheme.backdrop);
    }
    QStringList names;
    Buttons named{Button::Left, Button::Up, Button::Right, Button::Down};
    for (const Control& control : controls_) {
        if (control.button && !named.has(*control.button) &&
            lights[static_cast<std::size_t>(*control.button)] > 0) {
            named.add(*control.button);
            names << control.name();
        }
    }
    drawElidedText(painter, area.adjusted(4, 0, 0, 0), names.join(", "), 13, kCupTheme.accent,
                   Qt::AlignLeft | Qt::AlignVCenter);
}

} // namespace petka
