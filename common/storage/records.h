#pragma once

#include "common/storage/player_profile.h"

#include <QDate>

namespace petka {

struct Record {
    bool won = false;
    int score = 0;
    int ms = 0;
    int accuracyPercent = 0;
    QDate date{};
    QString name{};

    bool worthKeeping() const { return won || score > 0; }
    bool operator==(const Record&) const = default;
};

/// How a new record stands among the earlier ones.
struct Placing {
    Record record;
    std::size_t place = 0; ///< in the shared table, from 0
    bool newBest = false;  ///< it beats every earlier record, or is the first and a win
    bool ownBest = false;  ///< it beats the player's own earlier records
};

/// How records are ordered. In every order, a win is better than any loss.
enum class Ranking {
    Points, ///< the higher score, then the shorter time
    Speed,  ///< wins by the shorter time, then by accuracy; losses by score
    Fewest  ///< the lower score
};

/// The best ten of one mode of one game. The household has one such table, and each player has their own, so
/// that a child's best is kept though the others have pushed it out. Tables live in data files, one for each
/// game and owner. A record has the same key in every table that holds it.
class RecordTable {
public:
    static constexpr std::size_t kLength = 10;
    /// The names of all data files with records start with this.
    static constexpr auto kFilePrefix = "records-";

    RecordTable(const QString& game, const QString& mode, Ranking ranking)
        : file_(kFilePrefix + game), group_("records/" + game + '/' + mode), ranking_(ranking) {}
    /// The table of one day, in a mode that is new each day. A year's tables share a file.
    static RecordTable ofDay(const QString& game, const QString& mode, Ranking ranking, QDate day);

    /// The household's table, or a player's own. The best first; of equals, the earlier.
    std::vector<Record> read(const Profile& profile) const;
    std::vector<Record> read(const PlayerProfile& player) const;
    Placing placing(const PlayerProfile& player, const Record& record) const;
    /// The change that enters `record` in the shared table, and in the tables of the players with these ids.
    Profile::HouseholdEdit addition(const Record& record, const QStringList& players) const;
    /// Clears the shared table, and every player's, after a backup.
    void clear(Profile& profile) const;

    const QString& file() const { return file_; }
    /// The start of its records' keys.
    const QString& group() const { return group_; }

private:
    std::vector<Record> best(const ProfileValues& file) const;
    std::vector<std::pair<QString, Record>> ranked(const ProfileValues& file) const;
    bool better(const Record& a, const Record& b) const;

    QString file_;
    QString group_;
    Ranking ranking_;
};

/// "Ana + Boris", the name of a record set from these seats. It is in no language: a guest, and a player with
/// no name, have a stand-in there that `shownRecordName` translates.
QString recordNameOf(Profile& profile, const QStringList& seats);
QString shownRecordName(const QString& name);
/// Gives `name` to the records that a player has set under their present one, in every table that holds them.
void renameInRecords(Household& household, const QString& player, const QString& name);

} // namespace petka
