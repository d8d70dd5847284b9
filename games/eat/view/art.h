#pragma once

#include "games/eat/model/ball.h"

#include <QPainter>

/// Balls are drawn around the origin, and nothing of them lies outside their radius.
namespace petka::eat {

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

/// The faint stars behind everything.
std::vector<Speck> specksIn(const QRectF& area);
void drawSpeck(QPainter& painter, int light);
void drawSpace(QPainter& painter, const QRectF& area);
/// A threat has spikes and a scowl, a hunter has a mask, and a fleeing ball has drops of sweat, so colour is
/// never the only sign.
void drawBall(QPainter& painter, double radius, const Looks& looks, QPointF gaze);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth);
/// The two layers of the same. The face changes far more often, and is half the size.
void drawPlayersBody(QPainter& painter, double radius);
void drawPlayersFace(QPainter& painter, double radius, QPointF gaze, double mouth);
QRectF boundsOfPlayersFace(double radius);

} // namespace petka::eat
