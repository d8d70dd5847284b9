#pragma once

#include "common/input/pad_driver.h"

#include <QKeyEvent>

#include <optional>

/// A pad's buttons are sent as key events with unused key codes, so they reach the focus as keys do.
namespace petka {

struct PadKey {
    int pad = 0; ///< the pad's index in Gamepads::pads
    PadButton button = PadButton::A;

    int code() const;
    bool isStick() const { return button >= PadButton::StickLeft; }
    /// Returns `button`, with a direction of the left stick mapped to that of the direction pad.
    PadButton plainButton() const;
    bool isDirection() const { return button >= PadButton::Left; }
};

/// Returns nothing if the event comes from the keyboard.
std::optional<PadKey> padKeyOf(const QKeyEvent& event);

/// The button's label for the player, as printed on a pad.
QString padLabel(PadButton button);
/// The button's name in the profile.
QString padName(PadButton button);
std::optional<PadButton> padButtonNamed(const QString& name);

} // namespace petka
