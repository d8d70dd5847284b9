#pragma once

#include <QWidget>

namespace petka {

/// The screen space to allow for a window's title bar.
inline constexpr QSize kTitleBarSize(0, 40);

void applyAppearance();

/// Enlarges a window size in proportion to a large system font, but never beyond the screen.
QSize sizeForSystemFont(QSize size, const QWidget& window);

/// A font's size in pixels, even if it was given in points.
double textPixels(const QFont& font);

/// The font of menus and notices: the system's, or a larger one in a large window.
QFont menuFont(const QWidget& window);

} // namespace petka
