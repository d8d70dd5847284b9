#pragma once

#include "common/widgets/widgets.h"
#include "games/hive/model/board.h"
#include "games/hive/view/board/palette.h"

/// Small pictures of combs, for tiles and for help.
namespace petka::hive {

Picture pictureOf(Board board, const Palette& palette = {});
Picture illustration(const char* levelText, std::vector<Drop> drops);
/// A leaf of a calendar with today's date, and a bee.
void drawCalendar(QPainter& painter);

} // namespace petka::hive
