#include "common/storage/records.h"
#include "common/storage/restore.h"
#include "common/storage/settings.h"
#include "common/text/clock.h"
#include "tests/support/files.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"
#include "tests/support/write_limit.h"

#include <QDirIterator>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace petka::test {

/// Dated copies, restoring from them, and profiles whose files are deleted.
class BackupsTest : public QObject {
    Q_OBJECT

    static inline const RecordTable kTable{"eat", "easy", Ranking::Points};
    static inline const TextSetting kLevel{"hive/shelf/x/level"};

    /// Ана and Борис, each with marks, a record, a level and a saved round.
    struct Family {
        Family() {
            players::rename(ana, "Ана");
            equip(ana, 3);
            equip(boris, 5);
            profile.flush();
        }

        void equip(const PlayerProfile& player, int levels) {
            passHiveLevels(player, levels);
            profile.changeHousehold(kTable.addition({.score = levels, .name = player.name()}, {player.id()}));
            player.changeFile("hive-shelf",
                              [name = player.name()](ProfileValues& values) { values[kLevel.key] = name; });
            QDir().mkpath(player.roundsFolder());
            writeFile(player.roundsFolder() + "/eat-1.json", player.name().toUtf8());
        }

        QTemporaryDir folder;
        Profile profile{folder.path()};
        PlayerProfile ana = players::last(profile);
        PlayerProfile boris = players::add(profile, "Борис", 1);
    };

    /// All that `equip` has given a player, as "name marks records level round".
    static QString belongingsOf(const PlayerProfile& player) {
        return QStringList{player.name(), QString::number(progress::stagesPassed(player.values())),
                           QString::number(kTable.read(player).size()),
                           kLevel.read(player.file("hive-shelf")),
                           contentOf(player.roundsFolder() + "/eat-1.json")}
            .join(' ');
    }

    static QStringList everyoneIn(const QString& folder) {
        Profile profile(folder);
        QStringList all;
        for (const PlayerProfile& player : players::all(profile))
            all << belongingsOf(player);
        all.sort();
        return all;
    }

    static QList<Backup::Reason> reasonsIn(const QString& folder) {
        QList<Backup::Reason> reasons;
        for (const Backup& backup : backups::list(folder))
            reasons << backup.reason;
        return reasons;
    }

    /// Restores the players with these ids, or all, from the latest backup that was made for `reason`.
    static bool restoreFrom(Profile& profile, Backup::Reason reason, const QStringList& ids = {}) {
        const std::vector<Backup> all = backups::list(profile.folder());
        const Backup& backup = all.at(reasonsIn(profile.folder().path()).indexOf(reason));
        const Household stored = restore::read(backup);
        const auto steps =
            restore::plan(profile.household(), stored, ids.isEmpty() ? stored.players.keys() : ids);
        return steps && restore::apply(profile, backup, *steps);
    }

    static inline const QStringList kWholeFamily{"Ана 3 1 Ана Ана", "Борис 5 1 Борис Борис"};

private slots:
    static void aRemovedPlayerComesBackWholeAndNobodyElseChanges() {
        Family family;
        passHiveLevels(family.boris, 6); // not yet saved when he is removed
        players::remove(family.boris);
        passHiveLevels(family.ana, 9);
        QVERIFY(family.profile.flush());
        QCOMPARE(everyoneIn(family.folder.path()), QStringList{"Ана 9 1 Ана Ана"});
        QVERIFY(!QDir(family.folder.filePath("petka.d/players/" + family.boris.id())).exists());
        QVERIFY(restoreFrom(family.profile, Backup::Reason::RemovingPlayer, {family.boris.id()}));
        QCOMPARE(everyoneIn(family.folder.path()), (QStringList{"Ана 9 1 Ана Ана", "Борис 6 1 Борис Борис"}));
    }

    static void aClearedTableComesBackAndARestoreCanBeUndone() {
        Family family;
        family.profile.changeHousehold(kTable.addition({.score = 9, .name = "Guest"}, {}));
        kTable.clear(family.profile);
        passHiveLevels(family.ana, 9);
        QVERIFY(family.profile.flush() && kTable.read(family.profile).empty());
        QVERIFY(restoreFrom(family.profile, Backup::Reason::ClearingTable, {family.boris.id()}));
        QCOMPARE(kTable.read(family.profile).size(), 1U);
        QVERIFY(restoreFrom(family.profile, Backup::Reason::ClearingTable));
        QCOMPARE(kTable.read(Profile(family.folder.path())).size(), 3U);
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);
        QVERIFY(restoreFrom(family.profile, Backup::Reason::Restore));
        QCOMPARE(progress::stagesPassed(family.ana.values()), 9);
    }

    static void nothingIsErasedWhileItsBackupCannotBeMade() {
        Family family;
        constexpr qint64 kRoom = 5000;
        writeFile(family.boris.roundsFolder() + "/eat-2.json", QByteArray(kRoom + 1, ' '));
        players::remove(family.boris);
        QVERIFY(!(WriteLimit(kRoom), family.profile.flush()));
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);
        QVERIFY(family.profile.flush());
        QCOMPARE(everyoneIn(family.folder.path()).size(), 1);
    }

    static void sevenDaysOfPlayAreKeptHoweverOldAndOtherCopiesForThirtyDays() {
        const QDateTime start = clock::now();
        const auto resetClock = qScopeGuard([start] { clock::set(start); });
        Family family;
        kTable.clear(family.profile);
        QVERIFY(family.profile.flush());
        for (int week = 1; week <= 9; ++week) {
            clock::set(start.addDays(qint64{7} * week));
            for (const int volume : {week, week + 10}) {
                family.profile.set(settings::kVolume, volume);
                QVERIFY(family.profile.flush());
            }
            const QList<Backup::Reason> reasons = reasonsIn(family.folder.path());
            QCOMPARE(reasons.count(Backup::Reason::NewDay), std::min(week + 1, 7));
            QCOMPARE(reasons.contains(Backup::Reason::ClearingTable), week <= 4);
        }
        const Backup latest = backups::list(family.folder.path()).front();
        QCOMPARE(latest.time.date(), clock::today());
        QCOMPARE(settings::kVolume.read(restore::read(latest).shared), 18);

        // The clock is put right: today gets a copy, although seven bear later dates.
        clock::set(start);
        family.profile.set(settings::kVolume, 50);
        QVERIFY(family.profile.flush());
        QCOMPARE(backups::list(family.folder.path()).back().time.date(), start.date());
    }

    static void aBackupLeavesOutWhatIsNotProgress() {
        Family family;
        QVERIFY(QDir(family.folder.path()).mkdir("replays"));
        writeFile(family.folder.filePath("replays/a.json"), "{}");
        QVERIFY(backups::make(family.folder.path(), Backup::Reason::Upgrade));
        const QDir copy(backups::list(family.folder.path()).front().folder);
        QCOMPARE(copy.entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
                 (QStringList{"petka.d", "petka.ini", "rounds"}));
        QVERIFY(!QDirIterator(copy.path(), {"*.bak"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
    }

    static void aRunningPetkaWritesBackWhatIsDeleted() {
        Family family;
        QVERIFY(QFile::remove(family.profile.path()));
        family.profile.set(settings::kMuted, true);
        QVERIFY(family.profile.flush());
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);
        QCOMPARE(contentOf(family.profile.path() + ".bak"), contentOf(family.profile.path()));

        // Quitting is enough, and the data files that are in memory return too.
        QVERIFY(QFile::remove(family.profile.path()) &&
                QDir(family.folder.filePath("petka.d")).removeRecursively());
        QVERIFY(family.profile.flush());
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);
    }

    static void aFreshStartInheritsNothingAndCanBeUndone() {
        const Family family;
        const QTemporaryDir folder;
        copyFolder(family.folder.path(), folder.path());
        QVERIFY(QFile::remove(folder.filePath("petka.ini")));
        Profile profile(folder.path());
        QVERIFY(profile.startedAfresh());
        QCOMPARE(everyoneIn(folder.path()), QStringList{" 0 0  "});
        QVERIFY(kTable.read(profile).empty() && !Profile(folder.path()).startedAfresh());
        QVERIFY(restoreFrom(profile, Backup::Reason::FreshStart));
        QCOMPARE(everyoneIn(folder.path()), kWholeFamily);
    }

    static void aNewcomerWithTheFirstIdIsNotOverwritten() {
        const Family family;
        QVERIFY(QFile::remove(family.profile.path()));
        Profile profile(family.folder.path());
        players::rename(players::last(profile), "Вера");
        passHiveLevels(players::last(profile), 1);
        QVERIFY(restoreFrom(profile, Backup::Reason::FreshStart));
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily + QStringList{"Вера 1 0  "});
    }

    static void aPlayerWhoWasAddedAgainIsReplacedAndATakenNameIsNumbered() {
        Family family;
        players::remove(family.boris);
        players::add(family.profile, "борис", 2);
        QVERIFY(restoreFrom(family.profile, Backup::Reason::RemovingPlayer));
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);

        players::remove(players::all(family.profile).back());
        QVERIFY(players::rename(family.ana, "Борис"));
        const QString removed = restore::read(backups::list(family.folder.path()).front()).players.lastKey();
        QVERIFY(restoreFrom(family.profile, Backup::Reason::RemovingPlayer, {removed}));
        QCOMPARE(players::all(family.profile).back().name(), "Борис 2");
    }

    static void aPlayerKeepsTheirIdAfterAFreshStartAndIsRestoredOnlyOnce() {
        const Family family;
        QVERIFY(QFile::remove(family.profile.path()));
        Profile profile(family.folder.path());
        QVERIFY(restoreFrom(profile, Backup::Reason::FreshStart, {family.boris.id()}));
        QCOMPARE(profile.household().players.keys(), QStringList{family.boris.id()});
        QVERIFY(restoreFrom(profile, Backup::Reason::FreshStart) &&
                players::rename(players::all(profile).front(), "Аня"));
        QVERIFY(restoreFrom(profile, Backup::Reason::FreshStart));
        QCOMPARE(everyoneIn(family.folder.path()), kWholeFamily);
    }

    static void aBackupThatHasGoneChangesNothingAndAnEndedRoundStaysGone() {
        Family family;
        QVERIFY(backups::make(family.folder.path(), Backup::Reason::Upgrade));
        QVERIFY(QFile::remove(family.ana.roundsFolder() + "/eat-1.json"));
        QVERIFY(restoreFrom(family.profile, Backup::Reason::Upgrade));
        QCOMPARE(belongingsOf(family.ana), "Ана 3 1 Ана ");
        QVERIFY(!restore::apply(family.profile, {family.folder.filePath("backups/gone"), {}},
                                {{"1", "1", true}}));
        QCOMPARE(belongingsOf(family.ana), "Ана 3 1 Ана ");
    }

    static void aDeletedDataFileComesBackFromItsSpare() {
        const Family family;
        const QString path = family.folder.filePath("petka.d/players/1/hive-shelf.ini");
        QVERIFY(QFile::remove(path));
        Profile profile(family.folder.path());
        QCOMPARE(belongingsOf(players::all(profile).front()), kWholeFamily.front());
        QVERIFY(profile.flush() && QFile::exists(path));
        QCOMPARE(profile.takeDamage().value_or(ProfileDamage{}).fault.kind, ProfileFault::Kind::Missing);
    }

    static void aNinthPlayerIsNotRestored() {
        Family family;
        players::remove(family.boris);
        for (int number = 2; number <= 8; ++number)
            players::add(family.profile, QString::number(number), 0);
        QVERIFY(!restoreFrom(family.profile, Backup::Reason::RemovingPlayer, {family.boris.id()}));
    }

    static void aDamagedDataFileCostsNothingAndIsReported() {
        const Family family;
        const QString path = family.folder.filePath("petka.d/players/1/hive-shelf.ini");
        const QByteArray whole = contentOf(path);
        writeFile(path, whole.chopped(30));
        Profile profile(family.folder.path());
        QCOMPARE(belongingsOf(players::all(profile).front()), kWholeFamily.front());
        QVERIFY(profile.flush());
        const ProfileDamage damage = profile.takeDamage().value_or(ProfileDamage{});
        QCOMPARE(damage.path, path);
        QCOMPARE(contentOf(damage.keptAs), whole.chopped(30));
        QCOMPARE(contentOf(path), whole);
    }

    static void aChangeOfSeveralFilesIsSavedWholeOrNotAtAll() {
        Family family;
        const QByteArray main = contentOf(family.profile.path());
        family.profile.changeHousehold(kTable.addition({.score = 9}, {family.ana.id()}));
        family.ana.set(TextSetting{"padding", {}, 9000}, QString(9000, 'p'));
        QVERIFY(!(WriteLimit(5000), family.profile.flush()));
        QCOMPARE(contentOf(family.profile.path()), main);
        QCOMPARE(kTable.read(Profile(family.folder.path())).size(), 2U);
        QVERIFY(family.profile.flush());
        QCOMPARE(kTable.read(Profile(family.folder.path())).size(), 3U);
    }
};

const bool kBackupsAdded = addSuite<BackupsTest>("backups");

} // namespace petka::test

#include "backups_test.moc"
