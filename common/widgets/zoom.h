#pragma once

#include <QWidget>

/// Widgets are laid out for the smallest window, and all of their sizes are then multiplied by one zoom.
namespace petka {

/// The size of the smallest window, less its menu bar. A page of this size has a zoom of 1.
inline constexpr QSize kSmallestPage{800, 555};

/// The zoom at which kSmallestPage fits into `page`, rounded down to a multiple of 0.05, and at least 0.3.
double zoomFor(QSize page);
/// Scales the original sizes of `root` and its descendants by `zoom`: the pixels in style sheets, fixed and
/// minimum sizes, icons, margins and spacing. Call it again after adding widgets.
void applyZoom(QWidget& root, double zoom);
/// Returns the zoom last applied to `widget`, or 1 if none was.
double zoomOf(const QWidget& widget);

} // namespace petka
