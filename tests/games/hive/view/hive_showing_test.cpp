#include "common/game/cards/live_help.h"
#include "common/storage/player_aids.h"
#include "common/storage/progress.h"
#include "games/hive/model/level_text.h"
#include "games/hive/view/demonstration.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/stored.h"

namespace petka::test {

/// Live help, Show Me and the aid No hurry.
class HiveShowingTest : public QObject, HivePlay {
    Q_OBJECT

    static const hive::Attempt& attempt(const Rig& rig) { return hive(rig).level().attempt(); }

    static void watch(const Rig& rig, double seconds) {
        for (int frame = 0; frame < 20 * seconds; ++frame)
            hive(rig).level().board().advance(0.05);
    }

private slots:
    static void liveHelpUsesEveryGestureOnACombOfItsOwn() {
        QVERIFY(!hive::campaignNumberOf(hive::demonstrationLevel()));
        Rig rig;
        rig.open("hive").showHelp();
        auto* help = static_cast<LiveHelp*>(rig.form().findChild<QWidget*>("live-help"));
        QSet<const GestureRow*> lit;
        for (int frame = 0; frame < 20 * 20; ++frame) {
            help->advance(50ms);
            for (const GestureRow* row : help->rows())
                if (row->isLit())
                    lit << row;
        }
        QCOMPARE(lit.size(), 3);
    }

    static void theComputersHandSolvesEveryLevel() {
        for (int number = 1; number <= 200; ++number) {
            const hive::Puzzle level = hive::Puzzle::ofCampaign(number);
            const hive::BoardPainter painter{hive::Board(level.level)};
            hive::ComputerHand hand(hive::Board(level.level), painter.geometry(),
                                    hive::ComputerHand::movesFor(level.solutions.first));
            while (!hand.finished())
                hand.advance(0.5);
            QVERIFY(hand.board().full());
        }
    }

    static void showMeEarnsNothingAndHandsBackThePlayersBoard() {
        Rig rig;
        rig.open("hive").playStage(0);
        drop(rig, puzzle(rig).solutions.first.front());
        const hive::Board own = attempt(rig).board();
        QVERIFY(rig.press("LEVELS") && rig.press("Show Me"));
        watch(rig, 4);
        QCOMPARE(attempt(rig).board().drops().size(), 1U);
        watch(rig, 4);
        QVERIFY(attempt(rig).board().full());
        QTRY_COMPARE_WITH_TIMEOUT(rig.card(), "your-turn", kPatienceMs);
        QCOMPARE(hiveMark(rig.profile, 1), kNoMark);
        QVERIFY(rig.press("Play"));
        QCOMPARE(attempt(rig).board(), own);
        solve(rig);
        QCOMPARE(hiveMark(rig.profile, 1), kPassMark);
        QTRY_COMPARE_WITH_TIMEOUT(rig.card(), "result", kPatienceMs);
        QVERIFY(rig.form().cards().top()->findChild<QWidget*>("scene") != nullptr);
        QVERIFY(rig.press("Show Me") && rig.form().launch().host == &showingHost());
    }

    static void theComputerIgnoresThePlayerAndWaitsInAPause() {
        Rig rig;
        setAids(rig.profile, {.noHurry = true});
        rig.open("hive").showMe(0);
        watch(rig, 4);
        const hive::Board shown = attempt(rig).board();
        drop(rig, puzzle(rig).solutions.first.back());
        rig.key(Qt::Key_H);
        rig.key(Qt::Key_R);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(rig.pressNamed("pause-button"));
        watch(rig, 10);
        QCOMPARE(attempt(rig).board(), shown);
    }

    static void aGlimpseCountsAsAHintAfterQuitting_data() {
        QTest::addColumn<bool>("byWatchOption");
        QTest::newRow("Show Me") << false;
        QTest::newRow("--watch") << true;
    }
    static void aGlimpseCountsAsAHintAfterQuitting() {
        QFETCH(bool, byWatchOption);
        Rig first;
        if (byWatchOption)
            first.start("hive", "1", 1, true);
        else
            first.open("hive").showMe(0);
        Rig second("en", first.savedFolder());
        second.start("hive");
        second.key(Qt::Key_R);
        solve(second);
        QCOMPARE(hiveMark(second.profile, 1), kPassMark);
        const GameInfo& game = second.form().info();
        QVERIFY(game.records(game.rankedModes().front()).read(second.profile).empty());
    }

    static void aSolutionShownInAnotherCopyCounts() {
        Rig first;
        first.start("hive");
        {
            Rig second("en", first.savedFolder());
            second.open("hive").showMe(0);
            second.savedFolder();
        }
        // A copy reads what the other has stored whenever it saves.
        drop(first, puzzle(first).solutions.first.front());
        first.savedFolder();
        solve(first);
        QCOMPARE(hiveMark(Stored(first.savedFolder()).player, 1), kPassMark);
    }

    static void aPastedCopyOfALevelGivesNothingAway_data() {
        QTest::addColumn<bool>("byHint");
        QTest::newRow("Show Me") << false;
        QTest::newRow("hint") << true;
    }
    static void aPastedCopyOfALevelGivesNothingAway() {
        QFETCH(bool, byHint);
        Rig rig;
        setAids(rig.profile, {.noHurry = true});
        rig.open("hive");
        hive::Level copy = hive::campaignLevel(7);
        std::ranges::reverse(copy.bees);
        paste(rig, QString::fromStdString(hive::levelText(copy)));
        QVERIFY(shows(rig, "Shared level"));
        QVERIFY(byHint ? rig.press("Hint ready") : rig.press("Show Me") && rig.press("Show Me"));
        QCOMPARE(hive::unfinished::attemptAt(rig.profile, hive::Puzzle::ofCampaign(7)).hints().taken, 1);
    }

    static void aShownPuzzleSetsNoTime() {
        Rig rig;
        rig.start("hive", "easy");
        QVERIFY(shows(rig, "Easy puzzle"));
        drop(rig, puzzle(rig).solutions.first.front());
        const hive::Board own = attempt(rig).board();
        QVERIFY(rig.press("Show Me") && rig.press("Cancel"));
        QCOMPARE(hive::unfinished::attemptAt(rig.profile, puzzle(rig)).hints().taken, 0);
        QVERIFY(rig.press("Show Me") && rig.press("Show Me"));
        watch(rig, 12);
        QVERIFY(shows(rig, "Now it is your turn"));
        QCOMPARE(attempt(rig).board(), own);
        QCOMPARE(attempt(rig).hints().taken, 1);
        rig.playOut();
        QVERIFY(rig.form().cards().top()->findChild<QWidget*>("scene") != nullptr);
        const GameInfo& game = rig.form().info();
        QVERIFY(game.records(*game.mode("easy")).read(rig.profile).empty());
    }

    static void noHurryEndsTheWaitAtOnceAndStillCostsTheFive() {
        Rig rig;
        rig.start("hive", "60");
        rig.key(Qt::Key_H);
        QCOMPARE(attempt(rig).hints().taken, 0);
        QVERIFY(rig.pressNamed("pause-button") && rig.press("Aids") && rig.pressNamed("no-hurry"));
        rig.form().cards().closeAll();
        QVERIFY(rig.press("Hint ready") && rig.press("Hint ready"));
        QCOMPARE(attempt(rig).board().drops().size(), 2U);
        setAids(rig.profile, {});
        QVERIFY(hive::unfinished::attemptAt(rig.profile, puzzle(rig)).hints().waitSkipped);
        rig.playOut();
        QCOMPARE(hiveMark(rig.profile, 60), kPassMark);
        rig.start("hive", "61");
        QVERIFY(rig.texts().contains("Hint in 0:30"));
    }
};

const bool kHiveShowingAdded = addSuite<HiveShowingTest>("hive_showing");

} // namespace petka::test

#include "hive_showing_test.moc"
