#pragma once

#include <QPainter>

/// The pictures on a result card: a cup for a win, a medal for a best result without a win, else a cloud.
namespace petka {

void drawCup(QPainter& painter);
void drawMedal(QPainter& painter);
void drawRainCloud(QPainter& painter);

} // namespace petka
