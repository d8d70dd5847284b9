#include "games/hive/model/level_text.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/seen.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/manual_clock.h"

#include <QScopeGuard>

namespace petka::test {

/// Which times are earned, where they go, and what a puzzle leaves on the disk.
class HiveRecordsTest : public QObject, HivePlay {
    Q_OBJECT

    static std::vector<Record> recordsOf(const Rig& rig, const QString& mode, QDate day = clock::today()) {
        return findGame("hive")->records(*findGame("hive")->mode(mode), day).read(rig.household);
    }

    /// Starts a puzzle, and waits until it has been made.
    static bool begin(Rig& rig, const QString& mode, Seed seed = 7, bool watched = false) {
        rig.open("hive").showTitle();
        rig.start("hive", mode, seed, watched);
        return QTest::qWaitFor([&] { return rig.form().inPlay(); }, kPatienceMs);
    }

private slots:
    static void aPuzzleThatHasBeenSeenSetsNoTime_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("how");
        for (const char* mode : {"daily", "easy"})
            for (const char* how : {"watched", "opened in the editor", "pasted"})
                QTest::addRow("%s, %s", mode, how) << mode << how;
        QTest::newRow("dropped for another") << "easy" << "dropped";
    }

    static void aPuzzleThatHasBeenSeenSetsNoTime() {
        QFETCH(QString, mode);
        QFETCH(QString, how);
        Rig rig;
        QVERIFY(begin(rig, mode, 7, how == "watched"));
        if (how == "opened in the editor") {
            QVERIFY(rig.choose("Open in the Editor"));
        } else if (how == "pasted") {
            hive::Level level = puzzle(rig).level;
            std::ranges::reverse(level.bees);
            paste(rig, QString::fromStdString(hive::levelText(level)));
            QVERIFY(shows(rig, "Shared level"));
        } else if (how == "dropped") {
            QVERIFY(begin(rig, mode, 8));
        }

        Rig later("en", rig.savedFolder());
        QVERIFY(begin(later, mode) && shows(later, "You have seen this puzzle before"));
        solve(later);
        QVERIFY(shows(later, "Solved!") && recordsOf(later, mode).empty());

        later.window.switchTo(players::add(later.household, "Борис", 1));
        Rig::settleIn(later.window.player());
        QVERIFY(begin(later, mode));
        solve(later);
        QCOMPARE(recordsOf(later, mode).size(), 1U);
    }

    static void aRestoreMakesNoPuzzleNewAgain() {
        Rig rig;
        rig.savedFolder();
        QVERIFY(begin(rig, "daily"));
        solve(rig);
        QVERIFY(begin(rig, "easy"));
        QVERIFY(rig.choose("Restore…") && rig.press("Restore Everyone…") && rig.press("Restore"));
        QVERIFY(!hive::daily::solved(rig.profile, clock::today()));
        for (const char* mode : {"daily", "easy"})
            QVERIFY(begin(rig, mode) && puzzle(rig).seenBefore);
    }

    static void aPuzzleWatchedInAnotherCopyMeanwhileSetsNoTime() {
        Rig rig;
        QVERIFY(begin(rig, "easy"));
        hive::seen::add(Stored(rig.savedFolder()).player, puzzle(rig).level);
        drop(rig, puzzle(rig).solutions.first.front());
        rig.savedFolder();
        solve(rig);
        QVERIFY(shows(rig, "You have seen this puzzle before") && recordsOf(rig, "easy").empty());
    }

    static void oneSeedSetsOneRecord() {
        Rig rig;
        for (int time = 0; time < 3; ++time) {
            QVERIFY(begin(rig, "easy"));
            solve(rig);
        }
        QCOMPARE(recordsOf(rig, "easy").size(), 1U);
    }

    static void eachDayHasItsOwnTableEvenIfItsPuzzleEndsAfterMidnight() {
        const QDateTime start = clock::now();
        const auto resetClock = qScopeGuard([start] { clock::set(start); });
        Rig rig;
        QVERIFY(begin(rig, "daily"));
        clock::set(start.date().addDays(1).startOfDay());
        solve(rig);
        QVERIFY(shows(rig, "A new day has begun") && shows(rig, "Best results"));
        QCOMPARE(recordsOf(rig, "daily", start.date()).at(0).date, start.date());
        QVERIFY(recordsOf(rig, "daily").empty());
        QCOMPARE(days::streak(rig.profile, clock::today()), 1);

        QVERIFY(rig.press("Calendar") && rig.press("Best results") && shows(rig, "Nobody has a record"));
        rig.window.goHome();
        QCOMPARE(rig.texts().filter("Today's puzzle is waiting").size(), 1);
        QVERIFY(begin(rig, "daily"));
        solve(rig);
        rig.window.goHome();
        QCOMPARE(rig.texts().filter("Today's puzzle is solved").size(), 1);
        QCOMPARE(recordsOf(rig, "daily").size(), 1U);
    }

    static void equalTimesOfADayShareARank() {
        Rig rig;
        const GameInfo& game = rig.open("hive").info();
        for (const int seconds : {40, 40, 50})
            rig.household.changeHousehold(
                game.records(*game.mode("daily")).addition({.won = true, .ms = 1000 * seconds}, {}));
        QVERIFY(rig.pressNamed("choice-daily") && rig.press("Best results"));
        QCOMPARE((QList{rig.texts().count("1"), rig.texts().count("2"), rig.texts().count("3")}),
                 (QList<qsizetype>{2, 0, 1}));
    }

    static void theClockIsSavedEveryTenSecondsWithNoMove() {
        Rig rig;
        QVERIFY(begin(rig, "easy"));
        hive(rig).level().setClockRunning(false);
        while (hive(rig).level().attempt().seconds() < 39)
            hive(rig).level().passSecond();
        QCOMPARE(hive::unfinished::attemptAt(Stored(rig.savedFolder()).player, puzzle(rig)).seconds(), 30);
    }

    static void aPuzzleComesBackPausedAfterASuspend() {
        ManualClock time;
        Rig rig;
        QVERIFY(begin(rig, "easy"));
        time.moveWallClock(8h);
        QTRY_COMPARE_WITH_TIMEOUT(rig.card(), "pause", kPatienceMs);
        QVERIFY(hive(rig).level().attempt().seconds() <= 1);
    }

    static void aFileOfLevelsLivesOutsideTheProfileAndGoesWithItsLastLevel() {
        Rig rig;
        const auto packsOnDisk = [&rig] {
            return QDir(rig.savedFolder() + "/petka.d/players/1").entryList({"hive-pack-*.ini"}).size();
        };
        std::vector<hive::Level> levels(3000, hive::campaignLevel(1));
        levels.push_back(hive::campaignLevel(2));
        hive::unfinished::begin(rig.profile, hive::Puzzle::ofFile(levels));
        const hive::Puzzle last = hive::Puzzle::ofFile(levels, 3001);
        hive::unfinished::begin(rig.profile, last);
        QCOMPARE(packsOnDisk(), 1);
        QVERIFY(QFileInfo(rig.household.path()).size() < 2000);
        const std::optional<hive::Puzzle> left =
            hive::unfinished::puzzle(Stored(rig.savedFolder()).player, hive::Puzzle::Source::Shared);
        QVERIFY(left && left->file == levels && left->number == 3001);
        hive::unfinished::forget(rig.profile, last);
        QCOMPARE(packsOnDisk(), 0);
    }
};

const bool kHiveRecordsAdded = addSuite<HiveRecordsTest>("hive_records");

} // namespace petka::test

#include "hive_records_test.moc"
