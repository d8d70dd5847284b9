#pragma once

#include "games/tetris/model/campaign/plan.h"

#include <QPainter>

namespace petka::tetris {

enum class Mood { Calm, Smug, Worried };

struct Face {
    Mood mood = Mood::Calm;
    int gaze = 0; ///< From -2 (up) to 2 (down). The eyes always look toward the left.
    bool eyesShut = false;
};

QString nameOf(Character character);
/// Draws the character's head and shoulders around the origin, up to 70 units each way.
void drawCharacter(QPainter& painter, Character character, const Face& face);

} // namespace petka::tetris
