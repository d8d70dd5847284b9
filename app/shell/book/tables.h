#pragma once

#include "common/game/screens/score_table.h"

/// The tables on the record book's right page, which the whole household shares.
namespace petka {

struct BookTable {
    Text title;
    std::vector<ScoreRow> rows;
    std::optional<RecordTable> records{}; ///< Empty for the campaign's standings, which cannot be cleared.
};

/// Returns the campaign's standings and each mode's table, followed by whichever tables of the past week, of
/// stages and of earlier rules have records. The rows of `reader` are highlighted.
std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader);

} // namespace petka
