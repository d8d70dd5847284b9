#include "tests/support/rig.h"

#include <QMenuBar>

namespace petka::test {

/// What every real-time game has to do with keys and time. A game inherits these by being in the catalog.
class ControlsTest : public QObject {
    Q_OBJECT

    /// Collects the input of each step.
    struct Steps : QObject {
        explicit Steps(const Rig& rig) {
            connect(rig.runner(), &RoundRunner::stepped, this,
                    [this](const Input& input) { all << input[Seat::First]; });
        }
        qsizetype holding(Button button) const {
            return std::ranges::count_if(all, [=](const SeatInput& input) { return input.held.has(button); });
        }
        qsizetype pressing(Button button) const {
            return std::ranges::count_if(all,
                                         [=](const SeatInput& input) { return input.pressed.has(button); });
        }
        /// The real time before a press can have made steps of its own.
        qsizetype sincePressing(Button button) const {
            return all.end() - std::ranges::find_if(
                                   all, [=](const SeatInput& input) { return input.pressed.has(button); });
        }
        QList<SeatInput> all;
    };

private slots:
    static void initTestCase_data() { addGameRows(true); }

    static void losingFocusPausesAndForgetsHeldKeys() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.hold(Qt::Key_Left);
        QWidget other;
        other.show();
        other.activateWindow();
        QTRY_COMPARE(rig.card(), "pause");
        other.hide();
        rig.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window));
        const Steps steps(rig);
        rig.key(Qt::Key_P);
        rig.send(QEvent::KeyPress, Qt::Key_Left, 0, {}, true);
        rig.play(RoundRunner::kCountdown + 200ms);
        QVERIFY(!steps.all.isEmpty());
        QCOMPARE(steps.holding(Button::Left), 0);
    }

    static void keysGoByPositionInAnyLayout() {
        QFETCH_GLOBAL(QString, game);
        // Whatever letter a layout reports, the place of A or of Z counts, and so do those of P and N.
        const bool usesA = game != "tetris";
        for (const auto& [letter, p] : {std::pair{0x417, 0x41F}, {0x42F, 0x417}, {'W', 'P'}}) {
            Rig rig;
            rig.start(game);
            const Steps steps(rig);
            rig.send(QEvent::KeyPress, letter, usesA ? 38 : 52);
            rig.play(50ms);
            QCOMPARE(steps.pressing(usesA ? Button::Left : Button::Alternate), 1);
            rig.send(QEvent::KeyPress, p, 33);
            QCOMPARE(rig.card(), "pause");
            rig.send(QEvent::KeyPress, 0x41D, 57, Qt::ControlModifier);
            QCOMPARE(rig.card(), "start");
        }
    }

    static void theSystemsKeyRepeatIsIgnored() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        const Steps steps(rig);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_P}) {
            rig.hold(key);
            for (int repeat = 0; repeat < 9; ++repeat) {
                rig.send(QEvent::KeyRelease, key, 0, {}, true);
                rig.play(30ms);
                rig.send(QEvent::KeyPress, key, 0, {}, true);
            }
        }
        QCOMPARE(steps.pressing(Button::Left), 1);
        QCOMPARE(steps.holding(Button::Left), steps.sincePressing(Button::Left));
        QCOMPARE(rig.card(), "pause");
    }

    static void aKeyIsAnsweredBeforeTheNextFrame() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        const Steps steps(rig);
        rig.hold(Qt::Key_Right);
        QCOMPARE(steps.pressing(Button::Right), 1);
    }

    static void aResultOutlastsHammering() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.playOut();
        for (int press = 0; press < 12; ++press) {
            rig.key(Qt::Key_Space);
            QTest::mouseClick(&rig.form().cards(), Qt::LeftButton, {}, {2, 2});
            QTest::qWait(Card::kGuardMs / 8);
            QCOMPARE(rig.card(), "result");
        }
        QTRY_VERIFY(qobject_cast<QPushButton*>(rig.window.focusWidget()));
        rig.key(Qt::Key_Space);
        QVERIFY(rig.form().inPlay());
    }

    static void nothingDoneInAPauseReachesTheRound() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(500ms);
        rig.key(Qt::Key_P);
        const Steps steps(rig);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Z, Qt::Key_1})
            rig.key(key);
        rig.click({30, 30});
        rig.point({300, 300});
        rig.play(5s);
        QVERIFY(steps.all.isEmpty());
        rig.key(Qt::Key_P);
        rig.play(RoundRunner::kCountdown + 100ms);
        QVERIFY(!steps.all.isEmpty());
        QCOMPARE(steps.all.first(),
                 (SeatInput{.pointerLost = true, .keyRepeat = steps.all.first().keyRepeat}));
    }

    static void resumingCountsDownAndTappingPauseGainsNothing() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.play(1s);
        const Status before = rig.form().status();
        for (int tap = 0; tap < 20; ++tap) {
            rig.key(Qt::Key_P);
            rig.play(200ms);
        }
        QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Countdown);
        QCOMPARE(rig.form().status(), before);
        rig.play(RoundRunner::kCountdown);
        QVERIFY(rig.form().status().steps > before.steps);
    }

    static void noClockMovesUnderHelpOrInAnotherGame() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        const GameForm& form = rig.start(game);
        RoundRunner* runner = rig.runner();
        rig.play(1s);
        const Status before = form.status();
        rig.key(Qt::Key_F1);
        QCOMPARE(rig.card(), "help");
        rig.play(30s);
        rig.key(Qt::Key_Escape);
        rig.start(game == "eat" ? "bubbles" : "eat");
        for (int frame = 0; frame < 300; ++frame)
            runner->advance(100ms);
        rig.open(game);
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(form.status(), before);
    }

    static void aStallCostsNoTimeAndALongOnePauses() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.runner()->advance(1s);
        rig.play(100ms);
        QCOMPARE(rig.form().status().steps, 24);
        rig.runner()->advance(60s);
        rig.play(100ms);
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().status().steps, 24);
    }

    static void thePauseItemDoesWhatItSays() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        QMenu* menu = rig.form().menus().first();
        for (const auto& [says, cardAfter] : {std::pair{"&Pause\tP", "pause"}, {"&Resume\tP", ""}}) {
            menu->popup({});
            QAction* item = menu->actions().at(1);
            QCOMPARE(item->text(), says);
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(item).center());
            QCOMPARE(rig.card(), cardAfter);
        }
    }

    static void aResultOutlastsClicksWhereItsButtonAppears() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.playOut();
        const QString button = rig.form().cards().top()->findChild<QPushButton*>()->text();
        for (int click = 0; click < 12; ++click) {
            rig.clickInWindow(rig.middleOf(button));
            QTest::qWait(Card::kGuardMs / 8);
            QCOMPARE(rig.card(), "result");
        }
        QTRY_VERIFY(qobject_cast<QPushButton*>(rig.window.focusWidget()));
        rig.clickInWindow(rig.middleOf(button));
        QVERIFY(rig.form().inPlay());
    }

    static void aButtonHeldFromTheCountdownIsHeldInPlay() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        rig.key(Qt::Key_P);
        rig.key(Qt::Key_P);
        const Steps steps(rig);
        rig.mouse(QEvent::MouseButtonPress, {100, 100}, Qt::LeftButton);
        rig.play(RoundRunner::kCountdown + 100ms);
        QVERIFY(steps.all.value(0).drag && !steps.all.value(0).click);
    }

    static void aRepeatThatQtHasMissedIsStillARepeat() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        rig.start(game);
        const Steps steps(rig);
        for (const auto& [key, scanCode] : {std::pair{Qt::Key_Left, 113U}, {Qt::Key_P, 33U}}) {
            for (int event = 1; event <= 7; ++event) {
                QKeyEvent sent(event % 2 == 1 ? QEvent::KeyPress : QEvent::KeyRelease, key, {}, scanCode, 0,
                               0);
                sent.setTimestamp(1000 + 40 * (event / 2));
                QApplication::sendEvent(rig.window.windowHandle(), &sent);
                rig.play(20ms);
            }
        }
        QCOMPARE(steps.pressing(Button::Left), 1);
        QCOMPARE(rig.card(), "pause");
    }

    static void theRelaxedPaceRunsAtSeventyPercentAndSetsNoRecord() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        QVERIFY(rig.choose("Relaxed Pace"));
        rig.start(game, findGame(game)->moreHelp.modes.value(0));
        rig.play(1s);
        QVERIFY(std::abs(rig.form().status().steps - kStepsPerSecond * 7 / 10) <= 1);
        rig.playLikeAPerson(20s);
        QVERIFY(rig.form().status().score > 0);
        rig.runner()->abandon();
        QVERIFY(!hasRecords(rig.household));
    }

    static void everyFrameRatePlaysTheSameGame() {
        QFETCH_GLOBAL(QString, game);
        QList<Status> results;
        for (const int rate : {30, 60, 144}) {
            Rig rig;
            rig.start(game, {}, 5, true);
            rig.play(8s, rate);
            results << rig.form().status();
        }
        QVERIFY(results[0].steps > 0);
        QCOMPARE(results, QList<Status>(3, results[0]));
    }
};

const bool kControlsAdded = addSuite<ControlsTest>("controls");

} // namespace petka::test

#include "controls_test.moc"
