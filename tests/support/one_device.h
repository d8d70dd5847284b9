#pragma once

#include "tests/support/rig.h"
#include "tests/support/virtual_pad.h"

namespace petka::test {

/// A person who has only a mouse, only a keyboard or only a gamepad. All input goes through the window.
class OneDevice {
public:
    enum class Kind { Mouse, Keyboard, Pad };

    OneDevice(Rig& rig, Kind kind);

    Kind kind() const { return kind_; }
    Rig& rig() const { return rig_; }

    /// Reaches the visible button with this object name or text, and presses it. False if there is no way.
    bool choose(const QString& name);
    /// Lets one frame of play pass.
    void passFrame();

    // The mouse. `world` is a point in the playfield's units.
    void pointAt(QPointF world);
    void setButton(Qt::MouseButton button, bool down);
    void click(Qt::MouseButton button = Qt::LeftButton);

    // The keyboard or the pad. Controls are named by their ids in the current game.
    /// Holds exactly these controls down.
    void hold(const QStringList& controls);
    void tap(const QString& control);
    void pushRightStick(QPointF way) { pad_->pushRightStick(way); }

private:
    void moveTo(QPoint inWindow);
    void setKey(Qt::Key key, bool down);
    void setControl(const QString& control, bool down);
    void tapArrow(int direction);

    Rig& rig_;
    Kind kind_;
    std::unique_ptr<VirtualPad> pad_;
    QPoint pointer_;
    Qt::MouseButtons buttons_;
    QStringList held_;
};

} // namespace petka::test
