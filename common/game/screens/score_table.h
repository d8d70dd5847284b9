#pragma once

#include "common/game/info/game_info.h"

namespace petka {

using Describe = decltype(GameInfo::describe);

struct ScoreRow {
    std::size_t rank = 0; ///< Counted from 0. Equal results share a rank.
    QString name;
    Text result; ///< The score or time in words; null in a row that is only a placeholder.
    QString date{};
    bool highlighted = false;
    QString opponent{};
    bool aided = false;
};

/// Makes a table of ranks, names, results and optional dates, to be put in a widget with `styleSheetFor`.
QWidget* makeScoreTable(const std::vector<ScoreRow>& rows, int spacing = 2);

/// Returns the row for `record`, with its rank among `all` and no date.
ScoreRow rowOf(const Describe& describe, const Record& record, const RecordTable& table,
               std::span<const Record> all);

/// Returns up to `count` of the best records of all players in `table`. The `latest` record is highlighted,
/// and replaces the last row if it is not among them.
std::vector<ScoreRow> bestRows(std::size_t count, const Describe& describe, const RecordTable& table,
                               const Profile& profile, const std::optional<Placing>& latest);

} // namespace petka
