#include "tests/app/shell/rivals/family_rig.h"
#include "tests/support/file_choice.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/stored.h"

namespace petka::test {

class ReplayViewerTest : public QObject {
    Q_OBJECT

    static SharedReplay roundOf(const QString& game, const QString& mode = "stage-2", int seconds = 12) {
        return recordRound(findGame(game)->rules, findGame(game)->setupOf(mode, 1), seconds);
    }

    static ReplayViewer& watch(Rig& rig, const SharedReplay& replay) {
        rig.window.watch(sourceOf(replay));
        QApplication::sendPostedEvents();
        return *rig.window.viewer();
    }

    static void pass(ReplayViewer& viewer, std::chrono::milliseconds time) {
        for (; time > 0ms; time -= 50ms)
            viewer.advance(50ms);
    }

private slots:
    static void itPlaysAtEverySpeedAndStepsByFrames() {
        FamilyRig rig;
        ReplayViewer& viewer = watch(rig, roundOf("bubbles", "marathon", 30));
        const auto stepsInASecond = [&] {
            const int before = viewer.playback().position();
            pass(viewer, 1s);
            return viewer.playback().position() - before;
        };
        QCOMPARE(stepsInASecond(), kStepsPerSecond);
        for (int press = 0; press < 3; ++press)
            rig.key(Qt::Key_Minus);
        QCOMPARE(stepsInASecond(), kStepsPerSecond / 4);
        for (int press = 0; press < 9; ++press)
            QVERIFY(rig.pressNamed("faster"));
        QCOMPARE(stepsInASecond(), 8 * kStepsPerSecond);
        QVERIFY(rig.says("×8") && rig.says("Ana"));

        const std::string state = viewer.playback().round()->state();
        rig.key(Qt::Key_Period);
        QVERIFY(viewer.playback().round()->state() != state && !rig.anyTimerRuns());
        rig.key(Qt::Key_Comma);
        QCOMPARE(viewer.playback().round()->state(), state);
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.window.viewer() == nullptr);
    }

    static void aSecondViewingEndsOnTheSameStateAndSetsNothing_data() { addGameRows(true); }

    static void aSecondViewingEndsOnTheSameStateAndSetsNothing() {
        QFETCH(QString, game);
        FamilyRig rig;
        const SharedReplay replay = roundOf(game);
        const ProfileValues before = rig.ana.values();
        ReplayViewer& viewer = watch(rig, replay);
        for (int viewing = 0; viewing < 2; ++viewing) {
            viewer.setPlaying(true);
            QCOMPARE(viewer.playback().position(), 0);
            pass(viewer, 16s);
            QCOMPARE(viewer.playback().round()->state(), savedRoundOf(replay->parts.back()).setup.state);
        }
        QVERIFY(!rig.shown("rules-changed") && !hasRecords(rig.household) && rig.shelfOf(rig.ana).isEmpty());
        QCOMPARE(rig.ana.values(), before);
    }

    // A seek keeps the cached art if the view says that it still holds.
    static void aSeekShowsWhatAFreshViewerShows_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("seconds");
        QTest::newRow("tricks") << "bubbles" << "tricks" << 60;
        QTest::newRow("a tour stage") << "bubbles" << "stage-9" << 60;
        QTest::newRow("rooms") << "adventures" << "stage-6" << 90;
        QTest::newRow("semester") << "adventures" << "semester" << 300;
        QTest::newRow("versus") << "tetris" << "versus" << 60;
        QTest::newRow("evolution") << "eat" << "evolution" << 300;
    }

    static void aSeekShowsWhatAFreshViewerShows() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        QFETCH(int, seconds);
        FamilyRig rig;
        rig.ana.set(settings::kReducedMotion, true);
        const SharedReplay replay = roundOf(game, mode, kSanitized ? 20 : seconds);
        ReplayViewer& viewer = watch(rig, replay);
        Playfield& field = viewer.form().playfield();
        for (const int percent : {90, 10, 55, 100, 0}) {
            viewer.seek(replay->steps() / 100 * percent);
            const QImage kept = field.grab().toImage();
            field.forgetArt();
            QVERIFY2(kept == field.grab().toImage(), qPrintable(QString::number(percent)));
        }
    }

    static void changedRulesAreToldAndTheResultIsTrue() {
        FamilyRig rig;
        Replay changed = *roundOf("tetris", "sprint", 20);
        changed.parts[0].inputs = changed.parts[2].inputs;
        ReplayViewer& viewer = watch(rig, std::make_shared<const Replay>(changed));
        pass(viewer, 21s);
        QVERIFY(rig.shown("rules-changed"));
        QCOMPARE(viewer.playback().round()->status(), changed.header.result.status);
    }

    static void aReplayIsPinnedSavedAndOpenedAgain() {
        FamilyRig rig;
        const SharedReplay replay = roundOf("tetris");
        watch(rig, replay);
        QVERIFY(rig.pressNamed("pin"));
        QCOMPARE(rig.shelfOf(rig.ana), QStringList{shelf::pinSlot(replay->header).name});
        const QTemporaryDir folder;
        QVERIFY(rig.pressNamed("save"));
        chooseFile(rig, folder.filePath("mine.replay"));
        QCOMPARE(contentOf(folder.filePath("mine.replay")), replayBytes(*replay));

        rig.window.openReplays();
        QVERIFY(rig.says("Pinned") && rig.pressNamed("watch") && rig.pressNamed("pin"));
        QVERIFY(rig.shelfOf(rig.ana).isEmpty());
        QVERIFY(rig.pressNamed("back") && rig.says("No replays yet"));
        rig.window.openFile(folder.filePath("mine.replay"));
        QCOMPARE(rig.window.viewer()->playback().length(), replay->steps());
        QVERIFY(!hasRecords(rig.household));
    }

    static void aFaultyFileGetsItsCause() {
        FamilyRig rig;
        const QString path = rig.scratch.filePath("a.replay");
        Replay hollow = *roundOf("tetris");
        writeFile(path, replayBytes(hollow).chopped(100));
        rig.window.openFile(path);
        QVERIFY(rig.says("damaged or cut short") && rig.press("Close"));

        rig.window.openReplays();
        QVERIFY(rig.press("Open a File…"));
        chooseFile(rig, PETKA_SOURCE "/README.md");
        QVERIFY(rig.says("is not a replay") && rig.press("Close"));

        hollow.parts[1].inputs = qCompress(QByteArray("?"));
        ReplayViewer& viewer = watch(rig, std::make_shared<const Replay>(hollow));
        viewer.seek(Replay::kPartSteps + 100);
        QVERIFY(rig.window.viewer() == nullptr && rig.says("damaged or cut short"));
    }

    static void theViewerAndTheLibraryAreTranslatedAndFit() {
        for (const QString& code : translations()) {
            FamilyRig rig(code);
            players::rename(rig.ana, "Ана");
            players::rename(rig.bojan, "Бојан");
            rig.resize(MainWindow::kSmallest);
            for (const QString game : {"bubbles", "adventures", "tetris", "eat"}) {
                Replay replay = *roundOf(game, "stage-2", 7);
                replay.header.names = {"Ана"};
                replay.header.simulation -= game == "eat" ? 1 : 0;
                pass(watch(rig, std::make_shared<const Replay>(replay)), 5s);
                keepScreenshot(rig.window, "viewer-" + game + '-' + code);
                QCOMPARE(faultsOnScreen(rig), QStringList());
                QVERIFY(rig.pressNamed("pin"));
            }
            QCOMPARE(rig.shelfOf(rig.ana).size(), 4);
            rig.window.openReplays();
            keepScreenshot(rig.window, "replays-" + code);
            QCOMPARE(faultsOnScreen(rig), QStringList());
        }
    }
};

const bool kReplayViewerAdded = addSuite<ReplayViewerTest>("replay_viewer");

} // namespace petka::test

#include "replay_viewer_test.moc"
