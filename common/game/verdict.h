#pragma once

#include "common/game/info/game_info.h"
#include "common/game/launch.h"
#include "common/replay/shelf.h"
#include "common/storage/family_shelf.h"
#include "common/storage/saved_round.h"

/// What a finished round earns: its record, its mark, and what it adds to the statistics.
namespace petka {

/// A finished or abandoned round, ready to be judged.
struct Finish {
    Launch launch;
    Result result;
    RoundAccount account{};
    /// The date of the record: today, or for a daily puzzle the date of that puzzle.
    QDate day = clock::today();
    /// Makes the replay, still without names, on any thread. Null if the round was not recorded.
    std::function<Replay()> recording{};
    QString roundId{}; ///< The id under which a real-time round was saved.
};

struct Verdict {
    Finish finish{};
    bool won = false; ///< True if a player or a team has won, or if two opponents have drawn.
    /// The round's place in the table of records, if any. In a duel it is the winner's (Player 1's if none).
    std::optional<Placing> placing{};
    /// True if the round passed a CampaignBook's final stage, or its only unpassed stage.
    bool endsBook = false;
    bool firstFive = false; ///< True if the player had not earned the top mark in this stage before.
    std::optional<int> openedChapter{}; ///< The number, from 1, of a chapter that the pass has unlocked.
    std::optional<family_shelf::Entry> shelved{}; ///< The stage's entry, if it is on the family's shelf.
    /// Writes the round's records, marks and statistics into the profile. Null for an unranked round.
    Profile::HouseholdEdit keep{};
    /// By a player's id, the slot of their shelf that the replay competes for, besides that of the last
    /// round.
    std::map<QString, shelf::Slot> replaySlots{};
};

/// Returns the outcome of a round that is only shown: it earns no record, mark or statistics.
Verdict unranked(const Finish& finish);
/// Returns the record, mark and statistics that a round earns. `player` is the default for its players.
Verdict ranked(const GameInfo& game, const PlayerProfile& player, const Finish& finish);

/// Returns a verdict that holds only the record of a round on a stage of the shelf, and its word for the
/// maker.
Verdict rankedOnShelf(const PlayerProfile& player, const Finish& finish, const family_shelf::Entry& entry);
/// Whether the round plays a stage that a player has made or opened, and that could stand on the shelf.
bool playsHomeMadeStage(const GameInfo& game, const Setup& setup);

/// Returns the name to show for the player with this id, or "Guest" for an empty id.
QString shownPlayerName(Profile& profile, const QString& id);

} // namespace petka
