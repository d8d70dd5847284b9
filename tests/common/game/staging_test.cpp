#include "common/storage/settings.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/rig.h"

namespace petka::test {

/// Hit stop, a boss's entrance and death, and the moments of a result.
class StagingTest : public QObject {
    Q_OBJECT

    using Phase = RoundRunner::Phase;

    static Director& director(const Rig& rig) { return static_cast<RealTimeForm&>(rig.form()).director(); }

    static bool playUntil(const Rig& rig, Phase phase) {
        for (int frame = 0; frame < 6000 && rig.runner()->phase() != phase && rig.card().isEmpty(); ++frame)
            rig.play(100ms, 10);
        return rig.runner()->phase() == phase;
    }

    static void addBossRows() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        QTest::newRow("adventures") << "adventures" << "stage-4";
        QTest::newRow("bubbles") << "bubbles" << "stage-10";
        QTest::newRow("eat") << "eat" << "stage-6";
        QTest::newRow("tetris") << "tetris" << "stage-5";
    }

private slots:
    static void aBossEntersAndDiesBeforeAnyCardAndTheResultIsTheSame_data() { addBossRows(); }
    static void aBossEntersAndDiesBeforeAnyCardAndTheResultIsTheSame() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        Rig rig;
        const GameForm& form = rig.start(game, mode, 1, true);
        QVERIFY(playUntil(rig, Phase::Interlude));
        const std::string still = rig.state();
        rig.play(1s, 10);
        QVERIFY(rig.playfield().camera().zoom() > 1.3);
        QCOMPARE(rig.state(), still);
        rig.play(Director::kEntrance - 1s, 10);
        QCOMPARE(rig.runner()->phase(), Phase::Running);

        QVERIFY(playUntil(rig, Phase::Ending));
        rig.play(3s, 10);
        QCOMPARE(rig.card(), "");
        rig.play(1s, 10);
        QCOMPARE(rig.card(), "result");
        QVERIFY(!rig.playfield().camera().isMoving());
        const Status unstaged = simulate(form.info().rules, form.info().setupOf(mode, 1),
                                         SimulatedPlayer::Computer, stepsInSeconds(600))
                                    .status;
        QCOMPARE(unstaged.outcome, Outcome::Won);
        QCOMPARE(std::pair(form.status().steps, form.status().score),
                 std::pair(unstaged.steps, unstaged.score));
    }

    static void aKeySkipsTheEntranceWithoutPlayingAndARetryHasNone() {
        Rig rig;
        GameForm& form = rig.start("tetris", "stage-5");
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.runner()->phase(), Phase::Interlude);
        rig.play(RoundRunner::kUnskippable);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.runner()->phase(), Phase::Running);
        QCOMPARE(rig.playfield().camera().zoom(), 1);
        rig.play(200ms);
        QCOMPARE(static_cast<tetris::TetrisForm&>(form)
                     .game()
                     .as<tetris::StageRound>()
                     .match()
                     ->board(0)
                     .tally()
                     .pieces,
                 0);
        form.playAgain();
        QCOMPARE(rig.runner()->phase(), Phase::Running);
    }

    static void anEntranceThatACardHasCoveredStartsAgainInPlaceOfTheCountdown() {
        Rig rig;
        rig.start("bubbles", "stage-10");
        QCOMPARE(rig.runner()->phase(), Phase::Interlude);
        rig.play(1s);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "pause");
        QVERIFY(!rig.playfield().camera().isMoving());
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.runner()->phase(), Phase::Interlude);
        QCOMPARE(rig.runner()->timeLeftInPhase(), Director::kEntrance);
    }

    static void aClickSkipsAVictoryButNotAtOnce() {
        Rig rig;
        rig.start("bubbles", "stage-1");
        rig.playLikeAPerson(120s);
        rig.click({400, 200});
        QCOMPARE(rig.runner()->phase(), Phase::Ending);
        rig.play(RoundRunner::kEnding + 20ms);
        QCOMPARE(rig.card(), "");
        rig.click({400, 200});
        QCOMPARE(rig.card(), "result");
    }

    static void aHitStopHoldsAStageUntilAKeyAndNeverAnOriginalMode() {
        for (const auto& [mode, held] : {std::pair{"stage-1", true}, {"easy", false}}) {
            Rig rig;
            const GameForm& form = rig.start("adventures", mode);
            director(rig).answer({.stopMs = 100});
            rig.play(50ms);
            QCOMPARE(form.status().steps == 0, held);
            rig.key(Qt::Key_Space);
            const int steps = form.status().steps;
            rig.play(20ms);
            QVERIFY(steps > 0 && form.status().steps > steps);
        }
    }

    static void reducedMotionKeepsTheNamePlateAndLeavesOutTheZoom() {
        Rig rig;
        rig.profile.set(settings::kReducedMotion, true);
        rig.start("tetris", "stage-20");
        const QImage before = rig.playfield().grab().toImage();
        rig.play(1s, 10);
        QVERIFY(!rig.playfield().camera().isMoving());
        const QImage during = rig.playfield().grab().toImage();
        const QRect upperHalf(0, 0, during.width(), during.height() / 2);
        QCOMPARE(during.copy(upperHalf), before.copy(upperHalf));
        QVERIFY(during != before);
    }

    static void goodPlayBringsInLayersOfMusicThatLeaveAgain() {
        Rig rig;
        rig.start("tetris", "stage-4");
        QCOMPARE(rig.sound.musicRequest().layers, 0);
        director(rig).answer({.excitement = 1});
        rig.play(20ms);
        QCOMPARE(rig.sound.musicRequest().layers, 2);
        rig.play(5s, 10);
        QCOMPARE(rig.sound.musicRequest().layers, 1);
        rig.play(5s, 10);
        QCOMPARE(rig.sound.musicRequest().layers, 0);
        rig.household.set(settings::kMonoSound, true);
        QCOMPARE(rig.sound.musicRequest().width, 0);
    }

    static void aFirstFiveAndAnOpenedChapterAreNewsOnlyOnce() {
        Rig rig;
        passStages(rig.profile, "tetris", 4);
        const GameInfo& game = *findGame("tetris");
        Result five = Result::ofOneSide({.outcome = Outcome::Won});
        five.stage = StageResult{true, {true, true}};
        const Finish finish{{game.setupOf("stage-5")}, five};
        const Verdict first = ranked(game, rig.profile, finish);
        QVERIFY(first.firstFive);
        QCOMPARE(first.openedChapter, 2);

        GameForm& form = rig.start("tetris", "stage-5");
        form.cards().open(makeResultCard(form, first, {.headline = {}, .scene = rig.playfield().snapshot()}));
        QCOMPARE(rig.texts().filter("★"),
                 {"★  Your first 5 here!  ★  A new record!  ★  A new chapter is open!  ★"});
        QVERIFY(form.findChild<QWidget*>("celebration")->isVisible());

        rig.household.changeHousehold(first.keep);
        const Verdict second = ranked(game, rig.profile, finish);
        QVERIFY(!second.firstFive && !second.openedChapter);
    }
};

const bool kStagingAdded = addSuite<StagingTest>("staging");

} // namespace petka::test

#include "staging_test.moc"
