#pragma once

#include <QPainter>

/// The backdrops of the chapters of levels 101 to 200, as Pictures that fill a window.
namespace petka::hive {

void drawWinter(QPainter& painter);
void drawThaw(QPainter& painter);
void drawSpring(QPainter& painter);
void drawSummer(QPainter& painter);
void drawAutumn(QPainter& painter);
/// Draws the fair's table, with no jars on it yet.
void drawHoneyFair(QPainter& painter);

} // namespace petka::hive
