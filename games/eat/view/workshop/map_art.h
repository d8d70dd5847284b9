#pragma once

#include "common/game/kit/kit.h"
#include "games/eat/model/world/plan.h"
#include "games/eat/model/world/terms.h"

/// How the editor draws a stage, with the art of the game.
namespace petka::eat::editing {

inline constexpr workshop::MapRules kMap{.least = {terms::kLeastSide, terms::kLeastSide},
                                         .most = {Plan::kMostColumns, Plan::kMostRows},
                                         .cellUnits = kChainCellUnits,
                                         .singles = "@E"};

void drawSurroundings(QPainter& painter, const workshop::Document& document, const QRectF& area);
void drawMap(QPainter& painter, const workshop::Document& document, int layer, const QRect& cells);
QColor groundColourOf(const workshop::Document& document);

} // namespace petka::eat::editing
