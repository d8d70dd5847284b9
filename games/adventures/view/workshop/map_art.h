#pragma once

#include "common/game/kit/kit.h"
#include "games/adventures/model/campaign/plan.h"

/// How the editor draws a stage, with the art of the game.
namespace petka::adventures::editing {

inline constexpr workshop::MapRules kMap{.least = {5, 5},
                                         .most = {kLongestSide, kLongestSide},
                                         .cellUnits = kTileUnits,
                                         .filler = '#',
                                         .singles = "@EF"};

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area);
void drawMap(QPainter& painter, const workshop::Document& document, int layer, const QRect& cells);
QColor groundColourOf(const workshop::Document& document);

} // namespace petka::adventures::editing
