#pragma once

#include <QChar>

/// Two questions about the keyboard that Qt cannot answer, put to the X server. Without X11 the answers are
/// "no" and a null character.
namespace petka::x11 {

bool keyIsDown(quint32 scanCode);

/// What the key types in the layout in use, with no modifier.
QChar characterAt(quint32 scanCode);
/// Makes `characterAt` ask for the layout again, which takes a few milliseconds.
void forgetLayout();

} // namespace petka::x11
