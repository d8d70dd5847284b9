#pragma once

#include "common/game/kit/kit.h"
#include "games/tetris/model/campaign/terms.h"

/// How the editor draws a stage, with the art of the game.
namespace petka::tetris::editing {

inline constexpr workshop::MapRules kMap{.least = {terms::kLeastColumns, terms::kMapRows},
                                         .most = {kColumns, terms::kMapRows},
                                         .cellUnits = 20,
                                         .restsOnBottom = true};

/// Returns the chapter, from 1 to 4, whose room and skin the stage has.
int chapterOf(const workshop::Document& document);
void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area);
void drawMap(QPainter& painter, const workshop::Document& document, int layer, const QRect& cells);
QColor groundColourOf(const workshop::Document& document);

} // namespace petka::tetris::editing
