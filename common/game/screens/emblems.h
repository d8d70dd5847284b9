#pragma once

#include <QPainter>

/// The result card's pictures: a cup for a win, a medal for a best score without a win, else a cloud.
namespace petka {

void drawCup(QPainter& painter);
void drawMedal(QPainter& painter);
void drawRainCloud(QPainter& painter);

} // namespace petka
