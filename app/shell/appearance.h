#pragma once

#include <QWidget>

/// The sizes of what lies outside the pages: the window itself, its menus and its dialogs.
namespace petka {

/// What a window's title bar takes of the screen.
inline constexpr QSize kFrameRoom(0, 40);

/// Sets the application's font and style.
void applyAppearance();

/// `size` for a usual system font. A large font makes it larger, and since the pages zoom with the window,
/// their text follows. It is never more than the screen has room for.
QSize sizeForSystemFont(QSize size, const QWidget& window);

/// A font's size, whether it was given in points or in pixels.
double textPixels(const QFont& font);

/// The font of menus and notices: the system's, or a larger one in a large window.
QFont menuFont(const QWidget& window);

/// Zooms a dialog as much as the window's pages.
void zoomDialog(QWidget& dialog, const QWidget& window);

} // namespace petka
