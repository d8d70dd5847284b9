#pragma once

#include <QPainter>

/// The backgrounds of the stage selection screen, one for each chapter, and the campaign's final picture.
namespace petka::adventures {

void drawFirstYear(QPainter& painter);
void drawSecondYear(QPainter& painter);
void drawThirdYear(QPainter& painter);
void drawFourthYear(QPainter& painter);
void drawGraduation(QPainter& painter);

} // namespace petka::adventures
