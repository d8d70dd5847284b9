#pragma once

#include <QKeyEvent>

#include <optional>

namespace petka {

/// A physical key, named by what a US keyboard has at its position. Keypad keys carry Qt::KeypadModifier.
using Key = QKeyCombination;

constexpr Key keypad(Qt::Key key) {
    return Qt::KeypadModifier | key;
}

/// Returns the event's physical key, whatever the layout, Caps Lock and Num Lock. Any Enter is Key_Return.
Key physicalKey(const QKeyEvent& event);

/// Returns the shortcut that this press would be on a US keyboard, so that shortcuts work with Cyrillic
/// letters and the French top row. Returns nothing for a key that needs no such help, as on Dvorak.
std::optional<QKeyCombination> shortcutByPosition(const QKeyEvent& event);

/// The Latin letter that the key types in the player's layout, or else the key's US name, translated.
QString keyLabel(Key key);

} // namespace petka
