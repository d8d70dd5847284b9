#pragma once

#include <QPainter>

/// The backgrounds of the stage map, one for each year of study, and the ending's picture.
namespace petka::adventures {

void drawFirstYear(QPainter& painter);
void drawSecondYear(QPainter& painter);
void drawThirdYear(QPainter& painter);
void drawFourthYear(QPainter& painter);
void drawGraduation(QPainter& painter);

} // namespace petka::adventures
