#pragma once

#include <QKeyEvent>

/// Keyboard queries that Qt lacks. A scan code is the number that X11 and Wayland give to a physical key.
namespace petka::system_keyboard {

quint32 scanCodeOf(const QKeyEvent& event);

/// Whether the repeat of a held key can come as a plain release and a plain press, as it does under X11.
bool repeatsLookLikeTaps();
/// Whether the key of a release event is in fact still held, and about to repeat.
bool isStillDown(const QKeyEvent& release);

/// What the key types in the layout in use, with no modifier. A null character if that is unknown.
QChar characterAt(quint32 scanCode);
/// Makes `characterAt` ask for the layout again, which takes a few milliseconds on Linux.
void forgetLayout();
/// Remembers which letter a key typed, to guess the active layout from. Wayland tells the layout only to Qt.
void notePress(const QKeyEvent& press);

} // namespace petka::system_keyboard
