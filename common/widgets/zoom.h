#pragma once

#include <QWidget>

/// Widgets are laid out for the smallest window, and all of their sizes are then multiplied by one zoom.
namespace petka {

/// What the smallest window has below its menu bar.
inline constexpr QSize kSmallestPage{800, 555};

/// The zoom at which the smallest page would just fit into `page`.
double zoomFor(QSize page);
/// Multiplies the sizes that `root` and all within it were given when they were made: the pixels in style
/// sheets, fixed and least sizes, icons, margins and spacing. Call it again after adding widgets.
void applyZoom(QWidget& root, double zoom);
/// 1 for a widget that has not been zoomed.
double zoomOf(const QWidget& widget);

} // namespace petka
