#pragma once

#include "common/game/screens/score_table.h"

/// The right page of the record book, which is the whole household's.
namespace petka {

struct BookTable {
    Text title;
    std::vector<ScoreRow> rows;
    std::optional<RecordTable> records{}; ///< none for the campaign's standings, which cannot be cleared
};

/// The campaign's standings, the table of each mode, and those of the past week's days and of the stages that
/// have a record. The rows of `reader` are highlighted.
std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader);

} // namespace petka
