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

std::vector<Speck> specksIn(const QRectF& area);
void drawSpeck(QPainter& painter, int light);
void drawSpace(QPainter& painter, const QRectF& area);
/// Draws a threat with spikes, a hunter with a mask and a fleeing ball with sweat, so colour is not the only
/// cue.
void drawBall(QPainter& painter, double radius, const Looks& looks, QPointF gaze);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth);
/// drawPlayer's body and face are also drawn apart, since the face is smaller and changes far more often.
void drawPlayersBody(QPainter& painter, double radius);
void drawPlayersFace(QPainter& painter, double radius, QPointF gaze, double mouth);
QRectF boundsOfPlayersFace(double radius);

} // namespace petka::eat
