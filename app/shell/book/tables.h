#pragma once

#include "common/game/screens/score_table.h"

/// The record book's tables, which compare all the players of the profile.
namespace petka {

/// The parts into which the book divides a game's pages. All but Marks have a list of tables.
enum class BookSection { Marks, Records, Stages, Archive };

struct BookTable {
    Text title;
    BookSection section = BookSection::Records;
    std::vector<ScoreRow> rows{};
    /// The number of leading rows that have earned a place. A player who has passed no stage has not.
    std::size_t placed = 0;
    std::optional<RecordTable> records{}; ///< The stored table; none for the ranking of players by marks.
    int stage = 0;                        ///< In the section Stages, the stage's number, counted from 1.
};

/// Returns a ranking of the players in the campaign, if any, then each mode's records, then the non-empty
/// tables of recent daily rounds, of stages and of earlier scoring rules. `reader`'s rows are highlighted.
std::vector<BookTable> tablesOf(const GameInfo& game, const PlayerProfile& reader);

/// Returns the number of tables of records, outside the archive, in which `player` has or shares first place.
int recordsHeld(std::span<const BookTable> tables, const PlayerProfile& player);
/// Returns the faces of the players in a record's name: two for a pair, and none for a guest.
QList<int> facesOf(Profile& profile, const QString& recordName);

} // namespace petka
