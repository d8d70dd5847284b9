#pragma once

#include "app/shell/book/report.h"

namespace petka {

/// Fills `spread` with one player's report: a portrait with the totals, facing a row for each game.
void layOutReportCard(QWidget& spread, const Report& report);

} // namespace petka
