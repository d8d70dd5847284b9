#pragma once

#include "common/game/info/game_info.h"

namespace petka {

using Describe = decltype(GameInfo::describe);

struct ScoreRow {
    std::size_t place = 0; ///< from 0
    QString name;
    Text result; ///< null for a place that nobody has taken
    QString date{};
    bool highlighted = false;
};

/// A place, a name, a result and maybe a date in each row. It needs a theme's style sheet above it.
QWidget* makeScoreTable(const std::vector<ScoreRow>& rows, int spacing = 2);

/// The row for a record, with no date.
ScoreRow rowOf(const Describe& describe, const Record& record, std::size_t place);

/// The best five of `table`. A round that has just been ranked is highlighted, and takes the last row if it
/// is not among them.
std::vector<ScoreRow> bestFive(const Describe& describe, const std::vector<Record>& table,
                               const std::optional<Placing>& latest);

} // namespace petka
