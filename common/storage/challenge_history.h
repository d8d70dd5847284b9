#pragma once

#include "common/core/stage/conditions.h"
#include "common/storage/player_profile.h"

#include <QDate>

/// What the profile keeps of each player's daily challenges, and the family's tables. See docs/daily.md.
namespace petka::challenge {

/// A player's data files, one for each year, have names that start with this.
inline constexpr auto kFilePrefix = "challenge-";
/// The week's table counts this many of a player's days.
inline constexpr std::size_t kDaysCounted = 4;

/// Where a player stands with one day. A day only ever moves down this list.
enum class State {
    Open,
    Begun,    ///< The ranked try has started, and waits to be continued.
    Practice, ///< The player saw the challenge before their ranked try had ended.
    Done
};

/// A player's day. All but `state` is set only once it is Done.
struct Day {
    State state = State::Open;
    int merit = 0;
    bool passed = false;
    bool aided = false;
    Measure measure{}; ///< Only its kind and its seconds are kept.
    QString game{};
};

Day dayOf(const PlayerProfile& player, QDate date);
/// Makes this round the player's ranked try, if the day is still Open.
void begin(const PlayerProfile& player, QDate date, const QString& roundId);
/// Makes the day Practice, unless it is Done.
void markSeen(const PlayerProfile& player, QDate date);
/// Whether the day is Open, or was begun by this round.
bool isRankedTry(const PlayerProfile& player, QDate date, const QString& roundId);
/// Returns the edit that stores a ranked try. It does nothing for any other round.
Profile::HouseholdEdit completion(const QString& player, QDate date, const Day& day,
                                  const QString& roundId = {});
/// Merges one of the files from another computer into the file of the same name.
void merge(ProfileValues& ours, const ProfileValues& theirs);

struct Standing {
    PlayerProfile player;
    Day day{};            ///< The player's day, in a day's table.
    int points = 0;       ///< A day's merit, or a week's points.
    std::size_t rank = 0; ///< Counted from 0. Equal points share a rank.
    /// In a week's table, the points of each day from Monday on, or nothing for a day that was not played.
    std::array<std::optional<int>, 7> days{};
};

/// Returns the players who have a ranked try on this day, the best first.
std::vector<Standing> dayTable(Profile& profile, QDate date);
/// Returns a player's par in a game, for the cup's handicaps.
using ParOf = std::function<int(const PlayerProfile&, const QString& game)>;
/// Returns the table of the week that holds `date`. A day's best try earns 100 points, and any other its
/// share of that. If `parOf` is null there are no handicaps.
std::vector<Standing> weekTable(Profile& profile, QDate date, const ParOf& parOf = {});

} // namespace petka::challenge
