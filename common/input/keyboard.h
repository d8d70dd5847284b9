#pragma once

#include <QKeyEvent>

#include <optional>

/// The physical keyboard: where a key is, and what it is called.
namespace petka {

/// A place on the keyboard, named by what a US keyboard has there. Keypad keys carry Qt::KeypadModifier.
using Key = QKeyCombination;

constexpr Key keypad(Qt::Key key) {
    return Qt::KeypadModifier | key;
}

/// The place that was pressed, whatever the layout, Caps Lock and Num Lock. Both Enter keys are one key.
Key physicalKey(const QKeyEvent& event);

/// The shortcut that a press stands for by its place, for keys with which Qt can match no shortcut: Cyrillic
/// letters, and the French top row. Nothing for a key that has a meaning of its own in a Latin layout.
std::optional<QKeyCombination> shortcutByPlace(const QKeyEvent& event);

/// The key's Latin letter in the player's layout, or else its US name, in the current language.
QString keyLabel(Key key);

} // namespace petka
