#pragma once

#include "games/eat/model/ball.h"

#include <QPainter>

namespace petka::eat {

/// Whether a ball is drawn as smooth food, or as a spiked threat that is larger than the player.
enum class Temper { Prey, Threat };

struct Looks {
    int colour;
    Temper temper;
    Habit habit;
};

QColor ballColour(int colour);
struct Speck {
    QPointF at;
    int light;
};

std::vector<Speck> specksIn(const QRectF& area);
void drawSpeck(QPainter& painter, int light);
void drawSpace(QPainter& painter, const QRectF& area);
void drawBall(QPainter& painter, double radius, const Looks& looks, QPointF gaze);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth);
/// These draw the body and the face of drawPlayer separately, so that each can be cached as its own sprite.
void drawPlayersBody(QPainter& painter, double radius);
void drawPlayersFace(QPainter& painter, double radius, QPointF gaze, double mouth);
QRectF boundsOfPlayersFace(double radius);

} // namespace petka::eat
