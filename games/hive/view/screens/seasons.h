#pragma once

#include <QPainter>

/// The apiary through the year of the second book, as Pictures that fill a window.
namespace petka::hive {

void drawWinter(QPainter& painter);
void drawThaw(QPainter& painter);
void drawSpring(QPainter& painter);
void drawSummer(QPainter& painter);
void drawAutumn(QPainter& painter);
/// The hives on an autumn evening, with the year's honey and the larvae that have grown up.
void drawHoneyFair(QPainter& painter);

} // namespace petka::hive
