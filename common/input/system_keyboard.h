#pragma once

#include <QKeyEvent>

/// Keyboard queries that Qt lacks. A scan code is the number that X11 and Wayland give to a physical key.
namespace petka::system_keyboard {

quint32 scanCodeOf(const QKeyEvent& event);

/// Whether the repeat of a held key can come as a plain release and a plain press, as it does under X11.
bool repeatsLookLikeTaps();
/// Whether the key of a release event is in fact still held, and about to repeat.
bool isStillDown(const QKeyEvent& release);

/// Returns what the key types in the current layout with no modifier, or a null character if that is unknown.
QChar characterAt(quint32 scanCode);
/// Makes `characterAt` ask for the layout again, which takes a few milliseconds on Linux.
void forgetLayout();
/// Remembers which letter a key typed, so that `characterAt` can guess the active layout on Wayland.
void notePress(const QKeyEvent& press);

} // namespace petka::system_keyboard
