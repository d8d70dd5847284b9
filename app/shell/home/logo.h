#pragma once

#include <QPainter>

namespace petka {

/// Draws the red "5+" logo, the same as the desktop's icon `resources/petka.svg`.
void drawLogo(QPainter& painter, const QRectF& square);

} // namespace petka
