#pragma once

#include "common/game/game_form.h"

#include <QDate>

namespace petka::hive {

/// A month of daily puzzles, with the solved days full of honey. `play` is given today or a day before it.
Card* makeCalendarCard(const GameForm& form, QDate today, const std::function<void(QDate)>& play);

} // namespace petka::hive
