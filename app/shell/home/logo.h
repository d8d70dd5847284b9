#pragma once

#include <QPainter>

namespace petka {

/// The red "5+" of `resources/petka.svg`, which only the desktop reads.
void drawLogo(QPainter& painter, const QRectF& square);

} // namespace petka
