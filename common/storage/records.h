#pragma once

#include "common/storage/profile.h"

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

/// How records are ordered. In every order, a win is better than any loss.
enum class Ranking {
    Points, ///< the higher score, then the shorter time
    Speed,  ///< wins by the shorter time, then by accuracy; losses by score
    Fewest  ///< the lower score
};

/// The best ten of one mode of one game. Each has a key of its own, so two copies of Petka never overwrite
/// each other's.
class RecordTable {
public:
    static constexpr std::size_t kLength = 10;

    RecordTable(const QString& game, const QString& mode, Ranking ranking)
        : group_("records/" + game + '/' + mode), ranking_(ranking) {}

    /// The best first; of equals, the earlier.
    std::vector<Record> read(const Profile& profile) const;
    /// Whether `record` beats every earlier one, or is the first and a win.
    bool isNewBest(const Profile& profile, const Record& record) const;
    /// The change that enters `record`, with today's date, and with the player's name if it has none.
    Profile::Edit addition(const Profile& profile, Record record) const;
    /// Makes that change. True if the record is a new best.
    bool add(Profile& profile, const Record& record) const;
    void clear(Profile& profile) const;

private:
    std::vector<std::pair<QString, Record>> ranked(const ProfileValues& values) const;
    bool better(const Record& a, const Record& b) const;

    QString group_;
    Ranking ranking_;
};

} // namespace petka
