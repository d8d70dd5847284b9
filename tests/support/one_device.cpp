#include "tests/support/one_device.h"

#include <QAbstractButton>
#include <QTest>

namespace petka::test {
namespace {

constexpr std::array kArrowKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
constexpr std::array kDirectionPad{SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                   SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_DOWN};

void setPadButton(VirtualPad& pad, PadButton button, bool down) {
    static const std::map<PadButton, SDL_GameControllerButton> named{
        {PadButton::A, SDL_CONTROLLER_BUTTON_A},
        {PadButton::B, SDL_CONTROLLER_BUTTON_B},
        {PadButton::X, SDL_CONTROLLER_BUTTON_X},
        {PadButton::Y, SDL_CONTROLLER_BUTTON_Y},
        {PadButton::LeftShoulder, SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
        {PadButton::RightShoulder, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}};
    if (button == PadButton::RightTrigger)
        pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, down);
    else if (button >= PadButton::Left)
        pad.set(kDirectionPad.at(static_cast<int>(button) - static_cast<int>(PadButton::Left)), down);
    else
        pad.set(named.at(button), down);
}

/// Returns the usable button with this object name or text: on the open card if there is one.
QAbstractButton* buttonNamed(const QMainWindow& window, const QString& name) {
    const QWidget* within = window.centralWidget();
    for (const CardStack* cards : window.findChildren<CardStack*>())
        within = cards->isVisible() ? cards : within;
    for (QAbstractButton* button : within->findChildren<QAbstractButton*>())
        if (button->isVisible() && button->isEnabled() &&
            (button->objectName() == name || button->text() == name))
            return button;
    return nullptr;
}

} // namespace

OneDevice::OneDevice(Rig& rig, Kind kind)
    : rig_(rig), kind_(kind), pad_(kind == Kind::Pad ? std::make_unique<VirtualPad>() : nullptr) {}

bool OneDevice::choose(const QString& name) {
    QAbstractButton* wanted = nullptr;
    if (!QTest::qWaitFor([&] { return (wanted = buttonNamed(rig_.window, name)) != nullptr; }, 60'000))
        return false;
    QApplication::sendPostedEvents();
    if (kind_ == Kind::Mouse) {
        moveTo(wanted->mapTo(&rig_.window, wanted->rect().center()));
        click();
        return true;
    }
    // Mostly toward the button, but now and then aside, to get out of a dead end.
    Random random(1);
    for (int press = 0; press < 300 && !wanted->hasFocus(); ++press) {
        const QWidget* focus = rig_.window.focusWidget();
        const QPoint way =
            wanted->mapToGlobal(wanted->rect().center()) - focus->mapToGlobal(focus->rect().center());
        const int toward =
            std::abs(way.y()) > 20 ? 2 + static_cast<int>(way.y() > 0) : static_cast<int>(way.x() > 0);
        tapArrow(press > 5 && random.chance(40) ? random.below(4) : toward);
    }
    if (!wanted->hasFocus())
        return false;
    for (const bool down : {true, false})
        pad_ ? pad_->set(SDL_CONTROLLER_BUTTON_A, down) : setKey(Qt::Key_Space, down);
    return true;
}

void OneDevice::tapArrow(int direction) {
    for (const bool down : {true, false})
        pad_ ? pad_->set(kDirectionPad[direction], down) : setKey(kArrowKeys[direction], down);
}

void OneDevice::passFrame() {
    rig_.play(33ms, 30);
}

void OneDevice::moveTo(QPoint inWindow) {
    QTest::mouseMove(rig_.window.windowHandle(), pointer_ = inWindow);
}

void OneDevice::pointAt(QPointF world) {
    const Playfield& playfield = rig_.playfield();
    const QPoint at = playfield.viewport().toWidget(world).toPoint();
    moveTo(playfield.mapTo(&rig_.window, QPoint(std::clamp(at.x(), 1, playfield.width() - 2),
                                                std::clamp(at.y(), 1, playfield.height() - 2))));
}

void OneDevice::setButton(Qt::MouseButton button, bool down) {
    if (buttons_.testFlag(button) == down)
        return;
    buttons_.setFlag(button, down);
    QTest::mouseEvent(down ? QTest::MousePress : QTest::MouseRelease, rig_.window.windowHandle(), button, {},
                      pointer_);
}

void OneDevice::click(Qt::MouseButton button) {
    setButton(button, true);
    setButton(button, false);
}

void OneDevice::setKey(Qt::Key key, bool down) {
    QTest::keyEvent(down ? QTest::Press : QTest::Release, rig_.window.windowHandle(), key);
}

void OneDevice::setControl(const QString& control, bool down) {
    const KeyMap& keys = rig_.form().keys();
    if (pad_)
        setPadButton(*pad_, keys.padButtonsOf(control).at(0), down);
    else
        setKey(keys.keysOf(control).at(0).key(), down);
}

void OneDevice::hold(const QStringList& controls) {
    for (const QString& control : std::as_const(held_))
        if (!controls.contains(control))
            setControl(control, false);
    for (const QString& control : controls)
        if (!held_.contains(control))
            setControl(control, true);
    held_ = controls;
}

void OneDevice::tap(const QString& control) {
    setControl(control, true);
    setControl(control, false);
}

} // namespace petka::test
