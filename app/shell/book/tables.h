#pragma once

#include "common/game/screens/score_table.h"

/// The tables on the record book's right page, which compare all the players of the profile.
namespace petka {

struct BookTable {
    Text title;
    std::vector<ScoreRow> rows;
    std::optional<RecordTable> records{}; ///< The stored table; none for the ranking of players by marks.
};

/// Returns a ranking of the players in the campaign, if any, then each mode's records, then the non-empty
/// tables of recent daily rounds, of stages and of earlier scoring rules. `reader`'s rows are highlighted.
std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader);

} // namespace petka
