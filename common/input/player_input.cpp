#include "common/input/player_input.h"

#include "common/input/gamepads.h"

namespace petka {
namespace {

/// Keeps the direction of `push`, and raises its length, from 0 to 1, to the power of 100 / `percent`.
Vec withSensitivity(QPointF push, int percent) {
    return push.isNull() ? Vec{}
                         : toVec(push * std::pow(std::hypot(push.x(), push.y()), 100.0 / percent - 1));
}

} // namespace

PlayerInput::PlayerInput(Playfield& playfield, QWidget& surroundings, const KeyMap& keys)
    : playfield_(playfield), surroundings_(surroundings), keys_(keys) {
    playfield.installEventFilter(this);
    surroundings.installEventFilter(this);
    surroundings.setMouseTracking(true);
    surroundings.setFocusProxy(&playfield);
}

void PlayerInput::setAttention(Attention attention) {
    attention_ = attention;
    if (attention != Attention::None)
        return;
    queues_ = {};
    queueOf(Seat::First).losePointer();
}

Input PlayerInput::take() {
    Input input;
    for (const Seat seat : kSeats)
        input[seat] = queueOf(seat).take();
    const std::vector<Gamepads::Pad>& pads = Gamepads::all().pads();
    for (int index = 0; index < std::ssize(pads); ++index) {
        SeatInput& seat = input[seatOfPad(index)];
        const int percent = stickPercents_[static_cast<std::size_t>(seatOfPad(index))];
        seat.move = toward({}, seat.move + withSensitivity(pads[index].move, percent), 1);
        seat.aim = toward({}, seat.aim + withSensitivity(pads[index].aim, percent), 1);
    }
    return input;
}

// The nudge comes last, so that a press that ends a wait is not also taken for play.
bool PlayerInput::eventFilter(QObject* watched, QEvent* event) {
    const bool nudges = attention_ != Attention::Full && isNudge(*event);
    const bool handled = handle(*event, watched == &playfield_);
    if (nudges)
        emit nudged();
    return handled;
}

bool PlayerInput::isNudge(const QEvent& event) const {
    if (event.type() != QEvent::KeyPress)
        return event.type() == QEvent::MouseButtonPress;
    const auto& key = static_cast<const QKeyEvent&>(event);
    const Control* control = keys_.controlFor(key);
    return !key.isAutoRepeat() && key.key() != Qt::Key_Escape &&
           (control == nullptr || control->id != KeyMap::kPause);
}

bool PlayerInput::handle(QEvent& event, bool onField) {
    switch (event.type()) {
    case QEvent::FocusOut:
    case QEvent::Hide:
        if (onField)
            emit interrupted(event.type() == QEvent::FocusOut &&
                             static_cast<QFocusEvent&>(event).reason() == Qt::ActiveWindowFocusReason);
        return false;
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return onField && handleKey(static_cast<QKeyEvent&>(event));
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: handleMouse(static_cast<QMouseEvent&>(event), onField); return true;
    case QEvent::Wheel: handleWheel(static_cast<QWheelEvent&>(event)); return true;
    case QEvent::Leave:
        if (!onField)
            queueOf(Seat::First).losePointer();
        return false;
    default: return false;
    }
}

bool PlayerInput::handleKey(const QKeyEvent& event) {
    const int key = physicalKey(event).toCombined();
    if (event.type() == QEvent::KeyRelease) {
        if (attention_ != Attention::None && !event.isAutoRepeat())
            for (InputQueue& queue : queues_)
                queue.release(key);
        return false;
    }
    const Control* control = keys_.controlFor(event);
    const std::optional<PadKey> pad = padKeyOf(event);
    // A pad's unbound buttons are swallowed, or the menus would treat them as arrows, Enter and Esc.
    if (control == nullptr)
        return pad && KeyMap::bindable(pad->button);
    if (pad && pad->isStick() && !padRules_.stickIsArrows)
        return true;
    if (control->id == KeyMap::kPause)
        return false;
    if (event.isAutoRepeat())
        return true;
    if (!control->button) {
        emit controlPressed(control->id);
    } else if (attention_ != Attention::None) {
        InputQueue& queue = queueOf(pad ? padRules_.seatOf(pad->pad).value_or(control->seat) : control->seat);
        queue.press(key, *control->button);
        notePress(queue);
    }
    return true;
}

void PlayerInput::handleMouse(const QMouseEvent& event, bool onField) {
    if (attention_ == Attention::None)
        return;
    InputQueue& queue = queueOf(Seat::First);
    const QPointF inField = onField ? event.position() : event.position() - playfield_.pos();
    const Vec at = toVec(playfield_.viewport().toWorld(inField));
    if (event.type() == QEvent::MouseMove) {
        // Discard pointer movement during the countdown, and outside the window while a button is down.
        const bool inside =
            surroundings_.rect().contains(playfield_.mapTo(&surroundings_, inField).toPoint());
        if (attention_ == Attention::HeldOnly || !inside)
            queue.losePointer();
        if (inside)
            queue.movePointer(at);
    } else if (event.button() == Qt::LeftButton && event.type() == QEvent::MouseButtonRelease) {
        queue.releasePointer();
    } else if (event.button() == Qt::LeftButton) {
        queue.pressPointer(at);
        notePress(queue);
    } else if (event.button() == Qt::RightButton || event.button() == Qt::MiddleButton) {
        handleMouseAction(event.button() == Qt::RightButton ? MouseAction::RightButton
                                                            : MouseAction::MiddleButton,
                          event.type() != QEvent::MouseButtonRelease);
    }
}

// A touchpad reports a notch in many small events.
void PlayerInput::handleWheel(const QWheelEvent& event) {
    wheelAngle_ += event.angleDelta().y();
    if (std::abs(wheelAngle_) < QWheelEvent::DefaultDeltasPerStep)
        return;
    const MouseAction action =
        std::exchange(wheelAngle_, 0) > 0 ? MouseAction::WheelUp : MouseAction::WheelDown;
    for (const bool down : {true, false})
        if (attention_ != Attention::None)
            handleMouseAction(action, down);
}

void PlayerInput::handleMouseAction(MouseAction action, bool down) {
    if (down && !mouseActs_())
        return;
    const int asKey = -1 - static_cast<int>(action); // no key has a negative code
    for (const Control& control : keys_.controls()) {
        if (std::ranges::count(control.onMouse, action) == 0 || !control.button)
            continue;
        InputQueue& queue = queueOf(control.seat);
        if (down) {
            queue.press(asKey, *control.button);
            notePress(queue);
        } else {
            queue.release(asKey);
        }
    }
}

void PlayerInput::notePress(InputQueue& queue) {
    if (attention_ == Attention::HeldOnly)
        queue.dropPresses();
    else
        emit pressed();
}

} // namespace petka
