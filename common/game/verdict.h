#pragma once

#include "common/game/info/game_info.h"
#include "common/game/launch.h"
#include "common/storage/saved_round.h"

/// What a finished round earns: its record, its mark, and what it adds to the statistics.
namespace petka {

/// A finished or abandoned round, ready to be judged.
struct Finish {
    Launch launch;
    Result result;
    RoundAccount account{};
    /// The date of the record. A daily puzzle belongs to its own day, even if it ends after midnight.
    QDate day = clock::today();
};

struct Verdict {
    Finish finish{};
    bool won = false; ///< A side has won, or a contest is drawn.
    /// The record that the round has set; in a contest, the winner's. Empty if it has set none.
    std::optional<Placing> placing{};
    /// True if the round has passed a book's last stage, or the book's only unpassed stage.
    bool endsBook = false;
    /// Enters the records, marks and statistics in the profile. Null for a round that earns nothing.
    Profile::HouseholdEdit keep{};
};

/// Returns a verdict that can be shown, but changes nothing in the profile.
Verdict unranked(const Finish& finish);
/// Returns the verdict of a round that counts for `player`, or for the players that its launch names.
Verdict ranked(const GameInfo& game, const PlayerProfile& player, const Finish& finish);

/// Returns the name to show for the player with this id, or "Guest" for an empty id.
QString shownPlayerName(Profile& profile, const QString& id);

} // namespace petka
