#pragma once

#include <QPainter>

/// The pictures of the aids and of their three presets. Each is a Picture.
namespace petka {

void drawSnail(QPainter& painter);
void drawShieldedHeart(QPainter& painter);
void drawSleepingClock(QPainter& painter);
void drawBullseye(QPainter& painter);

void drawSwimmer(QPainter& painter);
void drawSwimmerInRing(QPainter& painter);
void drawSwimmerInBoat(QPainter& painter);

} // namespace petka
