#pragma once

#include <QPainter>

/// The backdrops of the chapters of levels 1 to 100, as Pictures that fill a window.
namespace petka::hive {

void drawMeadow(QPainter& painter);
void drawOrchard(QPainter& painter);
void drawSunflowerField(QPainter& painter);
void drawVineyard(QPainter& painter);
void drawMountain(QPainter& painter);
void drawTitleScene(QPainter& painter);
void drawHarvest(QPainter& painter);

} // namespace petka::hive
