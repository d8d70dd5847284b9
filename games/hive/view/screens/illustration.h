#pragma once

#include "common/widgets/widgets.h"
#include "games/hive/model/board.h"

/// Small pictures of combs, for tiles and for help.
namespace petka::hive {

Picture pictureOf(Board board);
Picture illustration(const char* levelText, std::vector<Drop> drops);
/// A leaf of a calendar with today's date, and a bee.
void drawCalendar(QPainter& painter);

} // namespace petka::hive
