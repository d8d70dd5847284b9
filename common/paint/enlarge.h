#pragma once

#include <QPainter>

#include <functional>

namespace petka {

/// In a picture with more rows than this, pixels are too small to show jagged edges, so none are smoothed.
inline constexpr int kMostSmoothedRows = 1500;

/// Paints at least the given part of a picture.
using PartPainter = std::function<void(QPainter&, const QRect& part)>;

/// Paints the part `shown` of a picture of this `size`, enlarged to that whole size, within `region`. All are
/// in device pixels. QPainter's smooth scaling would do the same, but takes several frames' time at
/// 3840x2160.
void paintEnlarged(QPainter& painter, QSize size, const QRectF& shown, const QRegion& region,
                   const PartPainter& paintPart);

} // namespace petka
