#pragma once

#include "games/eat/model/ball.h"

#include <QPainter>

/// Whether a ball is drawn as smooth food, or as a spiked threat that is larger than the player.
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
/// Draws a ball around the origin. Spikes mark a threat, a mask one that chases, and sweat one that flees.
void drawBall(QPainter& painter, double radius, const Looks& looks, QPointF gaze);
/// `mouth` runs from 0, a smile, to 1, wide open.
void drawPlayer(QPainter& painter, double radius, QPointF gaze, double mouth);
/// The two halves of drawPlayer, which are cached apart because the face changes far more often.
void drawPlayersBody(QPainter& painter, double radius);
void drawPlayersFace(QPainter& painter, double radius, QPointF gaze, double mouth);
QRectF boundsOfPlayersFace(double radius);

} // namespace petka::eat
