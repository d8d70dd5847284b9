#pragma once

#include <QApplication>
#include <QPainter>

namespace petka {

/// Sets the application's font.
void applyAppearance();

/// The red "5+" of `resources/petka.svg`, which only the desktop reads.
void drawLogo(QPainter& painter, const QRectF& square);

} // namespace petka
