#pragma once

#include "common/paint/canvas.h"
#include "games/tetris/model/campaign/plan.h"

namespace petka::tetris {

enum class Mood { Calm, Smug, Worried };

QString nameOf(Character character);
/// Worried by a tall stack of their own, and smug at the other's, if there is one.
Mood moodOf(const Board& own, const Board* other);
/// Head and shoulders, within 70 units of the origin.
void drawCharacter(QPainter& painter, Character character, Mood mood);
void paintCharacter(Canvas& canvas, QPointF centre, Character character, Mood mood);

} // namespace petka::tetris
