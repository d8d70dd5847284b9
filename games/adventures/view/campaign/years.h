#pragma once

#include <QPainter>

/// The backgrounds of the stage selection screen, one for each chapter, and that of the campaign's ending.
namespace petka::adventures {

void drawFirstYear(QPainter& painter);
void drawSecondYear(QPainter& painter);
void drawThirdYear(QPainter& painter);
void drawFourthYear(QPainter& painter);
void drawGraduationLawn(QPainter& painter);
/// Draws a graduate's cap, about 90 units wide at a `scale` of 1.
void drawCap(QPainter& painter, QPointF at, double scale, double degrees);

} // namespace petka::adventures
