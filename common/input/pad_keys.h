#pragma once

#include "common/input/pad_driver.h"

#include <QKeyEvent>

#include <optional>

/// A pad's buttons travel as key events, with codes that no keyboard has. So they reach whatever has the
/// focus, and a game's controls are found in one way for both.
namespace petka {

struct PadKey {
    int pad = 0; ///< from 0, in the order of the seats
    PadButton button = PadButton::A;

    int code() const;
    bool isStick() const { return button >= PadButton::StickLeft; }
    /// The left stick counts as the direction pad.
    PadButton plainButton() const;
    bool isDirection() const { return button >= PadButton::Left; }
};

/// Nothing for a key of the keyboard.
std::optional<PadKey> padKeyOf(const QKeyEvent& event);

/// As it is printed on a pad.
QString padLabel(PadButton button);
/// What the profile calls it.
QString padName(PadButton button);
std::optional<PadButton> padButtonNamed(const QString& name);

} // namespace petka
