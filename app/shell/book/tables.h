#pragma once

#include "common/game/screens/score_table.h"

/// The right page of the record book, which is the whole household's.
namespace petka {

struct BookTable {
    Text title;
    std::vector<ScoreRow> rows;
    const ModeInfo* mode = nullptr; ///< null for the campaign's standings, which cannot be cleared
};

/// The campaign's standings, the table of each mode, and that of each stage which has a record. The rows of
/// `reader` are highlighted.
std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader);

} // namespace petka
