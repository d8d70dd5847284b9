#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/manual_clock.h"

#include <QSignalSpy>

namespace petka::test {

/// When a round's clock runs, when its field can be seen, and when it is saved, in every real-time game.
class RoundRunnerTest : public QObject {
    Q_OBJECT

    /// The state in the only round file; empty if there is no file.
    static std::string stateOnDisk(Rig& rig) {
        const QDir rounds(rig.savedFolder() + "/rounds/1");
        const QStringList files = rounds.entryList({"*.json"});
        return files.isEmpty() ? std::string()
                               : parseSavedRound(contentOf(rounds.filePath(files.first()))).setup.state;
    }

    /// Whether the lower half of the form, clear of the countdown's digit and of any card, is one colour.
    static bool fieldIsHidden(Rig& rig) {
        QRegion field(QRect(rig.playfield().mapTo(&rig.form(), QPoint()), rig.playfield().size()));
        if (const Card* card = rig.form().cards().top())
            field -= card->geometry().adjusted(-60, -60, 60, 60);
        else
            field -= QRect(0, 0, rig.form().width(), field.boundingRect().center().y());
        for (const QAbstractButton* button : rig.playfield().findChildren<QAbstractButton*>())
            field -= QRect(button->mapTo(&rig.form(), QPoint()), button->size());
        const QImage picture = rig.form().grab().toImage();
        QSet<QRgb> colours;
        for (const QRect& part : field)
            for (int y = part.top(); y <= part.bottom(); y += 3)
                for (int x = part.left(); x <= part.right(); x += 3)
                    colours << picture.pixel(x, y);
        return colours.size() == 1;
    }

    static void runFrames(Rig& rig, std::chrono::milliseconds time) { rig.play(time, 10); }

    /// Starts a round that lasts 20 s without input: the first stage if there is one, and else the first
    /// mode.
    static void startALongRound(Rig& rig, const QString& game) {
        rig.start(game, findGame(game)->hasCampaign() ? "stage-1" : "");
    }

    ManualClock clock_;

private slots:
    static void initTestCase_data() { addGameRows(true); }

    static void aRunningRoundIsSavedEveryTenSecondsOfRealTime() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        setAids(rig.profile, {.pacePercent = 70});
        startALongRound(rig, game);
        std::string earlier;
        for (int save = 0; save < 2; ++save) {
            runFrames(rig, RoundRunner::kSaveInterval - 100ms);
            QCOMPARE(stateOnDisk(rig), earlier);
            runFrames(rig, 100ms);
            QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Running);
            earlier = rig.state();
            QCOMPARE(stateOnDisk(rig), earlier);
        }
    }

    static void aSaveThatIsUnderWayUndoesNeitherAPauseNorAnEnd() {
        QFETCH_GLOBAL(QString, game);
        for (const bool ends : {false, true}) {
            Rig rig;
            startALongRound(rig, game);
            runFrames(rig, RoundRunner::kSaveInterval + 500ms);
            QVERIFY(rig.form().inPlay());
            if (ends)
                rig.runner()->abandon();
            else
                rig.form().pause();
            QCOMPARE(stateOnDisk(rig), ends ? std::string() : rig.state());
        }
    }

    static void theTimeInWhichACountdownShowsTheFieldIsSavedWithTheRound() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        startALongRound(rig, game);
        rig.play(500ms);
        rig.key(Qt::Key_P);
        rig.key(Qt::Key_P);
        std::chrono::milliseconds seen{};
        while (rig.runner()->phase() == RoundRunner::Phase::Countdown) {
            runFrames(rig, 100ms);
            seen += fieldIsHidden(rig) ? 0ms : 100ms;
        }
        rig.form().showTitle();
        const std::chrono::nanoseconds counted = rig.runner()->waiting().at(0).saved.account.offClock;
        QVERIFY(seen > 500ms && counted >= seen && counted <= seen + 100ms);
    }

    static void aStageFromTheMapWaitsBehindItsGoals() {
        QFETCH_GLOBAL(QString, game);
        if (!findGame(game)->hasCampaign())
            QSKIP("This game has no stages");
        Rig rig;
        GameForm& form = rig.open(game);
        form.showMap();
        rig.key(Qt::Key_Return);
        runFrames(rig, 60s);
        QCOMPARE(rig.card(), "ready");
        QCOMPARE(form.status().steps, 0);
        const StageInfo& stage = form.info().campaign.stages.front();
        for (const Text& goal : {stage.mode.detail, stage.extraGoals[0], stage.extraGoals[1]})
            QVERIFY(rig.texts().contains(goal()));
        // FINKI Adventures has a picture of its own behind its cards.
        QVERIFY(game == "adventures" || fieldIsHidden(rig));

        rig.key(Qt::Key_Escape);
        QVERIFY(!form.showsPlay() && rig.runner()->waiting().empty());
        QCOMPARE(rig.profile.get(progress::total(game, "rounds")), 0);
        rig.key(Qt::Key_Return);
        rig.key(Qt::Key_Return);
        runFrames(rig, RoundRunner::kCountdown - 100ms);
        QVERIFY(fieldIsHidden(rig));
        runFrames(rig, 300ms);
        QVERIFY(form.status().steps > 0);
        rig.key(Qt::Key_P);
        for (const Text& goal : {stage.mode.detail, stage.extraGoals[0], stage.extraGoals[1]})
            QVERIFY(rig.texts().contains(goal()));
    }

    static void everyModeWithATileWaitsBehindACardThatReadsWell() {
        QFETCH_GLOBAL(QString, game);
        for (const QString& language : translations()) {
            Rig rig(language);
            rig.resize(MainWindow::kSmallest);
            GameForm& form = rig.open(game);
            QStringList faults;
            for (const ModeInfo& mode : form.info().modes) {
                if (!mode.picture)
                    continue;
                form.showTitle();
                QVERIFY(rig.pressNamed("choice-" + mode.id));
                if (mode.openStartCard != nullptr)
                    QVERIFY(rig.press(PHRASE("Round", "Start Game")()));
                rig.play(1s);
                QCOMPARE(rig.card(), "ready");
                QCOMPARE(form.status().steps, 0);
                faults << faultsOnScreen(rig);
            }
            for (int stage = 0; stage < std::ssize(form.info().campaign.stages); ++stage) {
                form.playStage(stage);
                QCOMPARE(rig.card(), "ready");
                faults << faultsOnScreen(rig);
            }
            QCOMPARE(faults.join('\n'), "");
        }
    }

    void aRoundComesBackPausedAfterASuspend() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(500ms);
        const Status before = rig.form().status();
        for (const std::chrono::seconds correction : {1s, -3600s}) {
            clock_.moveWallClock(correction);
            QVERIFY(QSignalSpy(rig.runner(), &RoundRunner::framed).wait(60'000));
            QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Running);
        }
        clock_.moveWallClock(8h);
        QTRY_COMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().status(), before);
    }
};

const bool kRoundRunnerAdded = addSuite<RoundRunnerTest>("round_runner");

} // namespace petka::test

#include "round_runner_test.moc"
