#pragma once

#include <QEvent>
#include <QWidget>

/// Widgets are laid out for the smallest window, and all of their sizes are then multiplied by one zoom.
namespace petka {

/// The size of the smallest window, less its menu bar. A page of this size has a zoom of 1.
inline constexpr QSize kSmallestPage{800, 555};

/// The event that every widget gets when `textScale` has changed.
inline constexpr auto kTextScaleChange = static_cast<QEvent::Type>(QEvent::User + 1);

/// The factor, from 1 to 1.5, by which the current player has enlarged text, on top of the zoom.
double textScale();
void setTextScale(double scale);

/// The zoom at which kSmallestPage fits into `page`, rounded down to a multiple of 0.05, and at least 0.3.
double zoomFor(QSize page);
/// Scales the original sizes of `root` and its descendants by `zoom`: the pixels in style sheets, fixed and
/// minimum sizes, icons, margins and spacing. Fonts and icons are scaled by `ofText` as well. Call it again
/// after adding widgets.
void applyZoom(QWidget& root, double zoom, double ofText = textScale());
/// Returns the zoom last applied to `widget`, or 1 if none was.
double zoomOf(const QWidget& widget);
/// Returns the scale of text last applied to `widget`, or 1 if none was.
double textScaleOf(const QWidget& widget);

} // namespace petka
