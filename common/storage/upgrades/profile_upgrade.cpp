#include "common/storage/upgrades/profile_upgrade.h"

#include "common/storage/records.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace petka {
namespace {

/// The `format` line may have been deleted or mistyped. Format 1 is the only one that has no players.
int formatOf(const ProfileValues& values) {
    if (values.isEmpty())
        return kProfileFormat;
    const auto next = values.lowerBound("players/");
    const bool hasPlayers = next != values.end() && next.key().startsWith("players/", Qt::CaseInsensitive);
    return std::max(values.value(kFormatKey).toInt(), hasPlayers ? 2 : 1);
}

/// From format 1 to 2: all personal keys become the first player's.
ProfileValues withPlayers(const ProfileValues& old) {
    static const QStringList personal{"language", "reducedMotion", "keys",   "hive",
                                      "bubbles",  "adventures",    "tetris", "eat"};
    const QString player = QString("players/") + kFirstPlayerId + '/';
    const QString passed = "hive/passed/";
    ProfileValues values;
    for (auto entry = old.begin(); entry != old.end(); ++entry) {
        const QString& key = entry.key();
        const QString section = key.section('/', 0, 0);
        if (key.startsWith(passed, Qt::CaseInsensitive)) {
            // Format 1 stored a word for each passed level, and "unhinted" if it was solved without a hint.
            if (const QString word = WordSetting{key}.read(old); !word.isEmpty())
                values[QString(player + "hive/marks/level-" + key.mid(passed.size()))] =
                    word == "unhinted" ? "5" : "3";
        } else if (key.compare("player/name", Qt::CaseInsensitive) == 0) {
            values[QString(player + "name")] = entry.value();
        } else if (personal.contains(section, Qt::CaseInsensitive)) {
            values[QString(player + key)] = entry.value();
        } else {
            values[key] = entry.value();
        }
        // The records stay in the shared tables, and are the first player's own bests too.
        if (section.compare("records", Qt::CaseInsensitive) == 0)
            values[QString(player + key)] = entry.value();
    }
    return values;
}

/// From format 2 to 3: moves what grows with play out of `petka.ini`, for the household or for one player. A
/// key that is not understood stays where it is.
class DataFileMover {
public:
    /// `folder` is the prefix of the names of the data files, and is empty for the household.
    DataFileMover(ProfileValues& values, DataFiles& files, QString folder)
        : values_(values), files_(files), folder_(std::move(folder)) {}

    void moveRecords() {
        static const QRegularExpression gameId("^[a-z]{1,20}$");
        for (const QString& key : keysIn("records")) {
            const QString game = key.section('/', 1, 1).toLower();
            const QDate day = QDate::fromString(values_.value(key).toStringList().value(4), Qt::ISODate);
            if (key.startsWith("records/hive/daily/", Qt::CaseInsensitive) && day.isValid()) {
                const RecordTable table = RecordTable::ofDay(game, "daily", Ranking::Speed, day);
                file(table.file())[QString(table.group() + '/' + key.section('/', 3))] = values_.take(key);
            } else if (game.contains(gameId)) {
                file(RecordTable::kFilePrefix + game)[key] = values_.take(key);
            }
        }
    }

    void moveHive() {
        moveDays("hive/daily");
        moveDays("hive/dailyLate");
        for (const QString& key : keysIn("hive/shelf"))
            file("hive-shelf")[key] = values_.take(key);
        for (const QString& key : keysIn("hive/attempts") + keysIn("hive/unfinished")) {
            if (key.endsWith("/file", Qt::CaseInsensitive))
                movePack(key);
            else
                file("hive-puzzles")[key] = values_.take(key);
        }
    }

    /// Format 1 stored a begun daily puzzle without its date, so that puzzle becomes a shared level.
    void moveUndatedDaily() {
        const QString group = "hive/unfinished/daily";
        for (const QString& key : values_.contains(group + "/date") ? QStringList() : keysIn(group))
            values_[QString("hive/unfinished/shared-daily" + key.mid(group.size()))] = values_.take(key);
    }

    void replaceRelaxedPace() {
        if (FlagSetting{"relaxedPace"}.read(values_))
            values_["aids/pace"] = 70;
        values_.remove("relaxedPace");
    }

    /// Tetris kept a separate best score for each mode. If it beats the records, it becomes a record.
    void moveTetrisBests() {
        for (const QString& key : keysIn("tetris/statistics/best")) {
            const QString mode = key.section('/', -1);
            const bool fewest = mode.startsWith("pick");
            const Record best{
                .won = fewest, .score = values_.take(key).toInt(), .name = values_.value("name").toString()};
            const RecordTable table("tetris", mode, fewest ? Ranking::Fewest : Ranking::Points);
            const std::vector<Record> own = table.read(file(table.file()), RecordTable::Scope::Own);
            if (best.score > 0 &&
                (own.empty() || (fewest ? best.score < own[0].score : best.score > own[0].score)))
                table.enter(file(table.file()), RecordTable::Scope::Own, "0-best", best);
        }
    }

private:
    ProfileValues& file(const QString& name) { return files_.edit(folder_ + name); }

    QStringList keysIn(const QString& group) const {
        QStringList keys;
        for (const ProfileKey& key : valuesIn(values_, group).keys())
            keys << group + '/' + key;
        return keys;
    }

    void moveDays(const QString& group) {
        for (const QString& key : keysIn(group)) {
            const QDate day = QDate::fromString(key.section('/', -1), Qt::ISODate);
            if (!day.isValid() || !FlagSetting{key}.read(values_))
                continue;
            WordSetSetting{group + '/' + day.toString("yyyy-MM")}.add(file("hive-days"),
                                                                      QString::number(day.day()));
            values_.remove(key);
        }
    }

    void movePack(const QString& key) {
        const QVariant levels = values_.take(key);
        const QString id =
            QCryptographicHash::hash(levels.toString().toUtf8(), QCryptographicHash::Sha1).left(8).toHex();
        file("hive-pack-" + id)["levels"] = levels;
        file("hive-puzzles")[QString(key.section('/', 0, -2) + "/pack")] = id;
    }

    ProfileValues& values_;
    DataFiles& files_;
    QString folder_;
};

} // namespace

// A file of format 3 is searched for old keys too: an earlier release writes them, but leaves `format=3`.
Upgraded upgraded(const ProfileValues& values, DataFiles files) {
    const int format = formatOf(values);
    Household household = Household::of(format == 1 ? withPlayers(values) : values, std::move(files));
    if (format > kProfileFormat)
        return {household};
    DataFileMover(household.shared, household.files, {}).moveRecords();
    for (auto player = household.players.begin(); player != household.players.end(); ++player) {
        DataFileMover mover(*player, household.files, playerFileName(player.key(), {}));
        mover.moveRecords();
        mover.moveUndatedDaily();
        mover.moveHive();
        mover.moveTetrisBests();
        mover.replaceRelaxedPace();
        // A player with no key at all would be missing from the file.
        if (player->isEmpty() && !household.files.loaded().empty())
            player->insert(kFaceSetting.key, kFaceSetting.fallback);
    }
    const bool changed = format < kProfileFormat || !household.files.loaded().empty();
    return {household, changed};
}

} // namespace petka
