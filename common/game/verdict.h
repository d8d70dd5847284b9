#pragma once

#include "common/game/info/game_info.h"
#include "common/storage/saved_round.h"

/// What a round that is over is worth: its record, its mark, and what it adds to the totals.
namespace petka {

struct Finish {
    Launch launch;
    Status status;
    std::optional<Record> record{}; ///< with no name or date yet
    std::optional<StageResult> stage{};
    /// In a mode for two who play against each other, the winner's place in `launch.seats`.
    std::optional<int> winner{};
    RoundAccount account{};
    /// The day that its record bears. A daily puzzle belongs to its own day, even if it ends after midnight.
    QDate day = clock::today();
};

struct Verdict {
    bool won = false;
    RoundAccount account{};
    std::optional<Placing> placing{}; ///< nothing if the round is not ranked
    std::optional<StageResult> stage{};
    QDate day = clock::today(); ///< the day that the record bears
    /// It has passed the last stage of a book, or the only one that was left in it.
    bool endsBook = false;
    /// Enters all this in the profile. Null for a round that the computer has played.
    Profile::HouseholdEdit keep{};
};

Verdict judge(const GameInfo& game, const PlayerProfile& player, const Finish& finish);

/// The name of the player in one of a launch's seats, or "Guest". Empty if the seats were not named.
QString seatName(Profile& profile, const Launch& launch, int seat);

} // namespace petka
