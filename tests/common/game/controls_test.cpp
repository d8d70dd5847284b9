#include "common/storage/player_aids.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"

#include <QElapsedTimer>
#include <QMenuBar>

namespace petka::test {

/// What every real-time mode has to do with keys and time. A mode inherits these by being in the catalog.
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
        QList<SeatInput> all;
    };

    /// Does to keys what Qt's bridge does while a program listens on the accessibility bus.
    struct AccessibilityBridge : QObject {
        AccessibilityBridge() { qApp->installEventFilter(this); }
        bool eventFilter(QObject* watched, QEvent* event) override {
            if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
                return false;
            const auto& key = *static_cast<QKeyEvent*>(event);
            if (key.timestamp() != 0)
                QApplication::postEvent(watched, new QKeyEvent(key.type(), key.key(), key.modifiers(),
                                                               key.nativeScanCode(), 0, 0));
            return key.timestamp() != 0;
        }
    };

    /// Presses and releases a key in turn at these times, as the X server would.
    static void pressAndRelease(Rig& rig, Qt::Key key, quint32 scanCode, const QList<int>& timestamps) {
        for (qsizetype index = 0; index < timestamps.size(); ++index) {
            QKeyEvent sent(index % 2 == 0 ? QEvent::KeyPress : QEvent::KeyRelease, key, {}, scanCode, 0, 0);
            sent.setTimestamp(timestamps[index]);
            QApplication::sendEvent(rig.window.windowHandle(), &sent);
            QApplication::sendPostedEvents();
            QApplication::sendPostedEvents(); // what those events have posted
            rig.play(20ms);
        }
    }

    /// Checks that `press` leaves the result card open and restarts its guard, and that it starts a round
    /// once the guard is over. The guard is stretched to an hour, so that no stall can end it.
    static void expectGuardAgainst(const Rig& rig, const std::function<void()>& press) {
        Card& card = *rig.form().cards().top();
        card.guard();
        QTimer& guard = *card.findChild<QTimer*>({}, Qt::FindDirectChildrenOnly);
        QCOMPARE(guard.interval(), Card::kGuardMs);
        guard.setTimerType(Qt::PreciseTimer);
        guard.start(1h);
        QTest::qWait(50);
        QElapsedTimer sincePress;
        sincePress.start();
        press();
        QCOMPARE(rig.card(), "result");
        const int remainingMs = guard.remainingTime();
        QCOMPARE_LT(guard.interval() - remainingMs, sincePress.elapsed() + 25);
        guard.start(0);
        QTRY_VERIFY(qobject_cast<QPushButton*>(rig.window.focusWidget()));
        press();
        QVERIFY(rig.form().inPlay());
    }

    static GameForm& start(Rig& rig, Seed seed = 1, bool watched = false) {
        QFETCH_GLOBAL(QString, game);
        QFETCH_GLOBAL(QString, mode);
        return rig.start(game, mode, seed, watched);
    }

    /// A mode with no clock and no enemy that comes looking waits for its player.
    static void playToResult(Rig& rig) {
        start(rig);
        rig.playOut();
        if (rig.card().isEmpty()) {
            rig.playLikeAPerson(1800s);
            rig.playOut();
        }
    }

    ManualClock clock_;

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        for (const GameInfo& game : catalog()) {
            if (!game.isRealTime())
                continue;
            QStringList modes{game.modes.front().id};
            // The sanitizers get only the first mode. A mode for two gives Player 1 other keys.
            if (!kSanitized) {
                modes << game.campaign.stages.front().mode.id;
                for (const ModeInfo& mode : game.modes)
                    if (mode.picture && !mode.forTwo)
                        modes << mode.id;
            }
            for (const QString& mode : std::as_const(modes))
                QTest::addRow("%s %s", qPrintable(game.id), qPrintable(mode)) << game.id << mode;
        }
    }

    static void losingFocusPausesAndForgetsHeldKeys() {
        Rig rig;
        start(rig);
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
            start(rig);
            const Steps steps(rig);
            rig.send(QEvent::KeyPress, letter, usesA ? 38 : 52);
            rig.play(50ms);
            QCOMPARE(steps.pressing(usesA ? Button::Left : Button::Alternate), 1);
            rig.send(QEvent::KeyPress, p, 33);
            QCOMPARE(rig.card(), "pause");
            rig.send(QEvent::KeyPress, 0x41D, 57, Qt::ControlModifier);
            QVERIFY(rig.card() == "start" || !rig.form().inPlay()); // New Game in a stage shows the map.
        }
    }

    static void theSystemsKeyRepeatIsIgnored() {
        Rig rig;
        start(rig);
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
        QCOMPARE(steps.holding(Button::Left), steps.all.size());
        QCOMPARE(rig.card(), "pause");
    }

    static void aKeyIsAnsweredBeforeTheNextFrame() {
        Rig rig;
        start(rig);
        const Steps steps(rig);
        rig.hold(Qt::Key_Right);
        QCOMPARE(steps.pressing(Button::Right), 1);
    }

    static void aResultOutlastsHammering() {
        Rig rig;
        playToResult(rig);
        QCOMPARE(rig.card(), "result");
        expectGuardAgainst(rig, [&] { rig.key(Qt::Key_Space); });
    }

    static void nothingDoneInAPauseReachesTheRound() {
        Rig rig;
        start(rig);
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
        Rig rig;
        start(rig);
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
        const GameForm& form = start(rig);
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
        Rig rig;
        start(rig);
        rig.runner()->advance(1s);
        rig.play(100ms);
        QCOMPARE(rig.form().status().steps, 24);
        rig.runner()->advance(60s);
        rig.play(100ms);
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().status().steps, 24);
    }

    static void thePauseItemDoesWhatItSays() {
        Rig rig;
        start(rig);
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
        Rig rig;
        playToResult(rig);
        QCOMPARE(rig.card(), "result");
        const QString button = rig.form().cards().top()->findChild<QPushButton*>()->text();
        expectGuardAgainst(rig, [&] { rig.clickInWindow(rig.middleOf(button)); });
    }

    static void aButtonHeldFromTheCountdownIsHeldInPlay() {
        Rig rig;
        start(rig);
        rig.key(Qt::Key_P);
        rig.key(Qt::Key_P);
        const Steps steps(rig);
        rig.mouse(QEvent::MouseButtonPress, {100, 100}, Qt::LeftButton);
        rig.play(RoundRunner::kCountdown + 100ms);
        QVERIFY(steps.all.value(0).drag && !steps.all.value(0).click);
    }

    static void aRepeatThatQtHasMissedIsStillARepeat() {
        Rig rig;
        start(rig);
        const Steps steps(rig);
        const QList held{1000, 1040, 1040, 1080, 1080, 1120, 1120};
        pressAndRelease(rig, Qt::Key_Left, 113, held);
        pressAndRelease(rig, Qt::Key_P, 33, held);
        QCOMPARE(steps.pressing(Button::Left), 1);
        QCOMPARE(rig.card(), "pause");
    }

    static void withAScreenReaderEveryPressCountsAndAHeldKeyActsOnce() {
        Rig rig;
        start(rig);
        const AccessibilityBridge bridge;
        const Steps steps(rig);
        pressAndRelease(rig, Qt::Key_Left, 113, {1000, 1040, 1080, 1120, 1160, 1200});
        QCOMPARE(steps.pressing(Button::Left), 3);
        pressAndRelease(rig, Qt::Key_Right, 114, {2000, 2040, 2040, 2080, 2080, 2120});
        QCOMPARE(steps.pressing(Button::Right), 1);
        pressAndRelease(rig, Qt::Key_P, 33, {3000, 3040});
        QCOMPARE(rig.card(), "pause");
        pressAndRelease(rig, Qt::Key_P, 33, {3080, 3120});
        QCOMPARE(rig.card(), "");
    }

    static void thePaceAidSlowsTheClockAndMarksTheRecordAsAided() {
        QFETCH_GLOBAL(QString, game);
        Rig rig;
        setAids(rig.profile, {.pacePercent = 70});
        rig.start(game, findGame(game)->moreHelp.modes.value(0));
        rig.play(1s);
        QVERIFY(std::abs(rig.form().status().steps - kStepsPerSecond * 7 / 10) <= 1);
        rig.playLikeAPerson(20s);
        QVERIFY(rig.form().status().score > 0);
        rig.runner()->abandon();
        const std::vector<Record> records = rig.form().info().records(rig.form().mode()).read(rig.household);
        QVERIFY(!records.empty() && std::ranges::all_of(records, &Record::aided));
    }

    static void aDiagonalIsNoQuickerThanAStraightLine() {
        const auto placeAfter = [](const QList<Qt::Key>& keys) {
            Rig rig;
            start(rig);
            for (const Qt::Key key : keys)
                rig.hold(key);
            rig.play(400ms);
            return toPoint(rig.runner()->round().position());
        };
        const auto travel = [&, atRest = placeAfter({})](const QList<Qt::Key>& keys) {
            return QLineF(atRest, placeAfter(keys)).length();
        };
        const double straight = std::max(travel({Qt::Key_Right}), travel({Qt::Key_Up}));
        QCOMPARE_LE(travel({Qt::Key_Right, Qt::Key_Up}), 1.03 * straight);
    }

    static void everyFrameRatePlaysTheSameGame() {
        QList<Status> results;
        for (const int rate : {30, 60, 144}) {
            Rig rig;
            start(rig, 5, true);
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
