#pragma once

#include "common/paint/canvas.h"
#include "games/tetris/model/campaign/plan.h"

namespace petka::tetris {

enum class Mood { Calm, Smug, Worried };

QString nameOf(Character character);
/// Returns Worried if the stack of `own` is high, or else Smug if that of `other` (may be null) is high.
Mood moodOf(const Board& own, const Board* other);
/// Draws the character's head and shoulders around the origin, up to 70 units each way.
void drawCharacter(QPainter& painter, Character character, Mood mood);
void paintCharacter(Canvas& canvas, QPointF centre, Character character, Mood mood);

} // namespace petka::tetris
