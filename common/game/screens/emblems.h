#pragma once

#include <QPainter>

/// Pictures that tell at a glance how a round has ended.
namespace petka {

/// For a win.
void drawCup(QPainter& painter);
/// For a best result in a round that was not won.
void drawMedal(QPainter& painter);
/// For any other round.
void drawRainCloud(QPainter& painter);

} // namespace petka
