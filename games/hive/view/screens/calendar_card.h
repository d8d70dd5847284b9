#pragma once

#include "common/game/game_form.h"

#include <QDate>

namespace petka::hive {

/// Makes the calendar of daily puzzles. `play` is called with the chosen date, which is never after `today`.
Card* makeCalendarCard(GameForm& form, QDate today, const std::function<void(QDate)>& play);

} // namespace petka::hive
