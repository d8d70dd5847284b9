#pragma once

#include "common/game/info/game_info.h"

namespace petka {

using Describe = decltype(GameInfo::describe);

struct ScoreRow {
    std::size_t rank = 0; ///< Counted from 0. Equal results share a rank.
    QString name;
    Text result; ///< The score or time in words.
    QDate date{};
    bool highlighted = false;
    QString opponent{};
    bool aided = false;
    ReplaySource replay{}; ///< Null if the round has no replay.
};

/// Returns the row's place, counted from 1, or an ellipsis if it is below the ten records that are kept.
QString placeOf(const ScoreRow& row);
/// Returns the row's name for display, followed by the opponent's if there was one.
QString namesOf(const ScoreRow& row);

/// Makes a compact table of places, names and results, to be put in a widget with `styleSheetFor`.
QWidget* makeScoreTable(const std::vector<ScoreRow>& rows, const Theme& theme, const ReplayActions& actions,
                        int spacing = 2);

/// Returns the row for `record`, with its rank among `all`.
ScoreRow rowOf(const Describe& describe, const Record& record, const RecordTable& table,
               std::span<const Record> all, Profile& profile);

/// Returns up to `count` of the best records of all players in `table`. The `latest` record is highlighted,
/// and replaces the last row if it is not among them.
std::vector<ScoreRow> bestRows(std::size_t count, const Describe& describe, const RecordTable& table,
                               Profile& profile, const std::optional<Placing>& latest);

/// Returns the function that words a record of a stage on the shelf.
Describe describerOnShelf(const GameInfo& game, const Stage& stage);

/// Returns the rows of a day's challenge, with that of `reader` highlighted. Today's rows have no replays
/// while `reader` still has the ranked try.
std::vector<ScoreRow> challengeRows(const PlayerProfile& reader, QDate day);

} // namespace petka
