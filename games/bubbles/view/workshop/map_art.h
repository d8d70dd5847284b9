#pragma once

#include "common/game/kit/kit.h"
#include "games/bubbles/model/court/plan.h"

/// How the editor draws a stage, with the art of the game.
namespace petka::bubbles::editing {

inline constexpr workshop::MapRules kMap{
    .least = {kColumns, kRows}, .most = {kColumns, kRows}, .cellUnits = kCellUnits, .heading = "wave"};

inline constexpr QColor kSkyGround(0xBF, 0xE0, 0xF5);

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area);
void drawMap(QPainter& painter, const workshop::Document& document, int layer, const QRect& cells);
QColor groundColourOf(const workshop::Document& document);

} // namespace petka::bubbles::editing
