#pragma once

#include "common/widgets/widgets.h"
#include "games/hive/model/board.h"
#include "games/hive/view/board/palette.h"

namespace petka::hive {

Picture pictureOf(Board board, const Palette& palette = {});
Picture illustration(const char* levelText, std::vector<Drop> drops);
void drawCalendar(QPainter& painter);

} // namespace petka::hive
