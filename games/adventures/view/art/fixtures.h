#pragma once

#include "games/adventures/model/campaign/plan.h"
#include "games/adventures/view/art/palette.h"

/// Drawings of a map's objects, such as boxes, doors and items. Each is centred on the origin.
namespace petka::adventures {

void drawCoffee(QPainter& painter);
void drawCoin(QPainter& painter);
void drawHeart(QPainter& painter, bool full = true);
void drawCrown(QPainter& painter);
void drawBoxes(QPainter& painter, int variety);
void drawPrinter(QPainter& painter, bool burning);
/// Draws a shut or locked door, for a wall that runs from left to right.
void drawDoor(QPainter& painter, Tile state);
void drawExit(QPainter& painter, bool open);
void drawItem(QPainter& painter, Item::Type type, const Plan& plan);
void drawSecret(QPainter& painter);
void drawClockFace(QPainter& painter);
void drawStation(QPainter& painter, Duty duty, bool done);
/// Draws one tile of a conveyor belt that runs to the right.
void drawBelt(QPainter& painter, int frame);
/// Draws a car, two tiles long, that faces `degrees`: a multiple of 90, counted clockwise from the right.
void drawCar(QPainter& painter, const QColor& colour, bool lights, int degrees);

} // namespace petka::adventures
