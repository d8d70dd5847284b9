#pragma once

#include "common/storage/player_profile.h"

#include <QDate>

#include <span>

namespace petka {

struct Record {
    bool won = false;
    int score = 0;
    int ms = 0;
    int accuracyPercent = 0;
    QDate date{};
    QString name{};
    QString opponent{}; ///< The other player of a contest, named as in `name`. Empty if there was none.
    bool aided = false;

    bool worthKeeping() const { return won || score > 0; }
    bool operator==(const Record&) const = default;
};

/// Parses the stored fields of a record. Returns nothing if they are not a record.
std::optional<Record> parseRecord(const QStringList& fields);

/// Where a round's result stands among the earlier results in a table of records.
struct Placing {
    Record record;
    std::size_t index = 0; ///< The record's row in the table that all players share, counted from 0.
    bool newBest = false;  ///< The record tops the shared table. In an empty table, only a win counts.
    bool ownBest = false;  ///< The player's own table has earlier records, and this one beats them all.
};

/// How records are ordered. In every order, a win is better than any loss.
enum class Ranking {
    Points, ///< The higher score is better, and then the shorter time.
    Speed,  ///< Wins are ordered by time and then by accuracy, and losses by score.
    Fewest  ///< The lower score is better.
};

/// The name that a record gives to a computer opponent. `shownRecordName` translates it.
inline constexpr auto kComputerRecordName = "(computer)";

/// The kLength best results of one mode or stage. There is a shared table and a table for each player, so
/// that a child's best is kept when others beat it. A record has the same key in all its tables. Aided
/// records rank below all others in the shared table, and like any other in a player's own.
class RecordTable {
public:
    enum class Scope { Shared, Own };

    static constexpr std::size_t kLength = 10;
    /// The names of all data files with records start with this.
    static constexpr auto kFilePrefix = "records-";

    RecordTable(const QString& game, const QString& mode, Ranking ranking)
        : file_(kFilePrefix + game), group_("records/" + game + '/' + mode), ranking_(ranking) {}
    /// Returns one day's table for a daily mode.
    static RecordTable ofDay(const QString& game, const QString& mode, Ranking ranking, QDate day);

    /// These return this table's records, best first. The Profile overload reads the table all players share.
    std::vector<Record> read(const Profile& profile) const;
    std::vector<Record> read(const PlayerProfile& player) const;
    std::vector<Record> read(const ProfileValues& file, Scope scope) const;
    /// Returns every record in the player's own file, which can hold ten aided and ten unaided.
    std::vector<Record> readAll(const PlayerProfile& player) const;
    /// Returns how many of `records` rank above `record` in the shared table, so 0 is the top rank.
    std::size_t rankOf(const Record& record, std::span<const Record> records) const;
    /// Returns a number that is greater for a better record, whether it was aided or not.
    quint64 meritOf(const Record& record) const;
    /// Whether `a` ranks above `b`.
    bool better(const Record& a, const Record& b, Scope scope) const;
    /// Adds a record to this table in one data file, and drops the records that fall out of the best ten.
    void enter(ProfileValues& file, Scope scope, const QString& id, const Record& record) const;
    Placing placing(const PlayerProfile& player, const Record& record) const;
    /// Returns the edit that enters `record` in the shared table, and in the own table of each of `players`.
    Profile::HouseholdEdit addition(const Record& record, const QStringList& players) const;
    /// Backs the profile up, and then clears the shared table and every player's own.
    void clear(Profile& profile) const;

    const QString& file() const { return file_; }
    /// Returns the prefix of the keys of this table's records.
    const QString& group() const { return group_; }

private:
    std::vector<std::pair<QString, Record>> ranked(const ProfileValues& file, Scope scope) const;

    QString file_;
    QString group_;
    Ranking ranking_;
};

/// Returns the name for a record by the players with these ids, such as "Ana + Boris". A guest and a nameless
/// player get a placeholder, which `shownRecordName` translates.
QString recordNameOf(Profile& profile, const QStringList& players);
QString shownRecordName(const QString& name);
/// Changes the player's current name to `name` in their records, in every table that holds them.
void renameInRecords(Household& household, const QString& player, const QString& name);

} // namespace petka
