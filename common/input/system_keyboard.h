#pragma once

#include <QKeyEvent>

/// Questions about the keyboard that Qt cannot answer. A scan code is the number that X11 and Wayland give to
/// a key's place.
namespace petka::system_keyboard {

quint32 scanCodeOf(const QKeyEvent& event);

/// Whether the repeat of a held key can come as a plain release and a plain press, as it does under X11.
bool repeatsLookLikeTaps();
/// Whether a key that was reported as let go is in fact held, and about to repeat.
bool isStillDown(const QKeyEvent& release);

/// What the key types in the layout in use, with no modifier. A null character if that is unknown.
QChar characterAt(quint32 scanCode);
/// Makes `characterAt` ask for the layout again, which takes a few milliseconds on Linux.
void forgetLayout();
/// Wayland lists the layouts, but tells only Qt which is in use. The letters that are typed give it away.
void notePress(const QKeyEvent& press);

} // namespace petka::system_keyboard
