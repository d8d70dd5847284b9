#pragma once

#include <QPainter>

/// The result card's emblems: a cup for a win, a medal for a record without a win, and a cloud for a loss.
namespace petka {

void drawCup(QPainter& painter);
void drawMedal(QPainter& painter);
void drawRainCloud(QPainter& painter);

} // namespace petka
