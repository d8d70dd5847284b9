#pragma once

#include <QPainter>

/// The pictures behind the stage map, one for each year, and the ending. Each is a Picture.
namespace petka::adventures {

/// The campus in autumn.
void drawFirstYear(QPainter& painter);
/// The library and the dormitory on a winter night.
void drawSecondYear(QPainter& painter);
/// Office towers over the roofs, in spring.
void drawThirdYear(QPainter& painter);
/// The ceremony hall on a summer evening.
void drawFourthYear(QPainter& painter);
void drawGraduation(QPainter& painter);

} // namespace petka::adventures
