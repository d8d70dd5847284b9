#pragma once

#include <QPainter>

/// The places that the bees visit, as Pictures that fill a window.
namespace petka::hive {

void drawMeadow(QPainter& painter);
void drawOrchard(QPainter& painter);
void drawSunflowerField(QPainter& painter);
void drawVineyard(QPainter& painter);
void drawMountain(QPainter& painter);
/// The meadow, with a comb that hangs from a branch.
void drawTitleScene(QPainter& painter);
/// The meadow, with the year's honey in jars.
void drawHarvest(QPainter& painter);

} // namespace petka::hive
