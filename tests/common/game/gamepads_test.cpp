#include "common/storage/players.h"
#include "common/storage/settings.h"
#include "games/adventures/view/adventures_form.h"
#include "games/bubbles/view/bubbles_form.h"
#include "games/eat/view/eat_form.h"
#include "games/hive/view/hive_form.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/support/files.h"
#include "tests/support/inspection.h"
#include "tests/support/virtual_pad.h"

#include <QDialog>
#include <QPointer>
#include <QTabBar>

namespace petka::test {

class GamepadsTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;
    static constexpr auto kA = SDL_CONTROLLER_BUTTON_A;
    static constexpr auto kB = SDL_CONTROLLER_BUTTON_B;
    static constexpr auto kX = SDL_CONTROLLER_BUTTON_X;
    static constexpr auto kY = SDL_CONTROLLER_BUTTON_Y;
    static constexpr auto kStart = SDL_CONTROLLER_BUTTON_START;
    static constexpr auto kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
    static constexpr auto kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    static constexpr auto kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
    static constexpr auto kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

    static QWidget* focus() { return Gamepads::receiver(); }

    static void takeFocusAway() {
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QApplication::setActiveWindow(nullptr);
        QT_WARNING_POP
    }

    /// Wanders with the direction pad until the focus is on a widget of this name or text, and presses A.
    static bool choose(VirtualPad& pad, const QString& name) {
        Random random(1);
        for (int move = 0; move < 5000; ++move) {
            if (focus() != nullptr && (focus()->objectName() == name || focus()->property("text") == name)) {
                pad.tap(kA);
                return true;
            }
            pad.tap(random.pick(std::array{kUp, kDown, kLeft, kRight}));
        }
        return false;
    }

    static void solveByPad(VirtualPad& pad, const hive::HiveForm& form) {
        const hive::Hand& hand = form.level().board().hand();
        for (const hive::Drop& drop : form.level().puzzle().solutions.first) {
            for (int press = 0; press < 10 && hand.bee != drop.bee; ++press)
                pad.tap(kX);
            for (Random random(1); hand.cell != drop.cell;)
                pad.tap(random.pick(std::array{kUp, kDown, kLeft, kRight}));
            pad.tap(kA);
        }
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void aPadAloneGoesFromTheHomePageToAResultAndBack_data() { addGameRows(); }
    static void aPadAloneGoesFromTheHomePageToAResultAndBack() {
        QFETCH(QString, game);
        Rig rig;
        VirtualPad pad;
        QVERIFY(choose(pad, "tile-" + game));
        // Nothing in Adventures' first stage comes to a player who stands still.
        QVERIFY(choose(pad, game == "adventures" || !findGame(game)->hasCampaign() ? "choice-original"
                                                                                   : "choice-campaign"));
        pad.tap(kA);
        if (rig.card() == "ready")
            pad.tap(kA);
        QVERIFY(rig.form().inPlay() && rig.card().isEmpty());
        pad.tap(kStart);
        QCOMPARE(rig.card(), "pause");
        pad.tap(kStart);
        QCOMPARE(rig.card(), "");
        if (const auto* hive = dynamic_cast<hive::HiveForm*>(&rig.form()))
            solveByPad(pad, *hive);
        else
            rig.playOut();
        QTRY_COMPARE_WITH_TIMEOUT(rig.card(), "result", kPatienceMs);
        rig.form().cards().top()->guard(); // afresh, since the wait may have outlasted it
        pad.tap(kA);
        QCOMPARE(rig.card(), "result"); // the last press of a round must not dismiss it
        QTRY_VERIFY_WITH_TIMEOUT(focus() != rig.form().cards().top(), kPatienceMs);
        for (int press = 0; press < 3 && rig.window.currentForm() != nullptr; ++press)
            pad.tap(kB);
        QVERIFY(rig.window.currentForm() == nullptr);
    }

    static void aStickSteersButItsDriftDoesNot() {
        Rig rig;
        VirtualPad pad;
        const eat::PlayerBall& ball =
            modelOf<eat::Round>(rig.start<eat::EatForm>("eat", "easy").game()).player();
        const Vec start = ball.centre;
        pad.pushLeftStick({0.17, -0.17});
        rig.play(300ms);
        QCOMPARE(ball.centre, start);
        QVERIFY(!Gamepads::all().inUse());
        pad.pushLeftStick({0.5, 0});
        rig.play(100ms);
        const Fixed gently = ball.centre.x - start.x;
        pad.pushLeftStick({-1, 0});
        rig.play(100ms);
        QVERIFY(gently > 0 && ball.centre.x < start.x - gently && ball.centre.y == start.y);
    }

    static void theRightStickMovesASightAtWhichTheTriggerShoots() {
        Rig rig;
        VirtualPad pad;
        const auto& form = rig.start<bubbles::BubblesForm>("bubbles", "light");
        for (int frame = 0; frame < 1200 && modelOf<bubbles::Park>(form.game()).popped() < 3; ++frame) {
            const QPointF off = toPoint(modelOf<bubbles::Park>(form.game()).balloons().back().centre -
                                        form.crosshair().position());
            const double far = std::hypot(off.x(), off.y());
            pad.pushRightStick(off / std::max(far, 30.0));
            pad.pull(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, far < 20 && frame % 2 == 0);
            rig.play(17ms);
        }
        QCOMPARE(modelOf<bubbles::Park>(form.game()).popped(), 3);
    }

    static void twoPadsTakeTheTwoSeatsOfTetris() {
        Rig rig;
        VirtualPad first;
        VirtualPad second;
        const tetris::Game& play = rig.start<tetris::TetrisForm>("tetris", "duo").game();
        const auto tapBoth = [&](SDL_GameControllerButton byFirst, SDL_GameControllerButton bySecond) {
            first.tap(byFirst);
            second.tap(bySecond);
            rig.play(20ms);
        };
        tapBoth(kA, kX);
        QVERIFY(modelOf<tetris::Round>(play).board().piece().quarters == 0 &&
                !modelOf<tetris::Round>(play).board().offer().picked);
        tapBoth(kY, kA);
        QVERIFY(modelOf<tetris::Round>(play).board().piece().quarters == 1 &&
                modelOf<tetris::Round>(play).board().offer().picked == 1);

        const auto& match =
            modelOf<tetris::Versus>(rig.start<tetris::TetrisForm>("tetris", "versus-two").game());
        tapBoth(kUp, kX);
        QCOMPARE((QList{match.board(0).tally().pieces, match.board(1).tally().pieces}), (QList{1, 0}));
        const int column = match.board(1).well().piece().corner.x;
        second.pushLeftStick({-0.9, 0.3});
        second.tap(kY);
        rig.play(20ms);
        QCOMPARE(match.board(0).offer().picked, 1);
        QCOMPARE(match.board(1).well().piece().corner.x, column - 1);
    }

    static void aSecondPadOrTheKeyboardJoinsAdventuresAndOnlyWhoeverIsHitFeelsIt() {
        for (const bool byKeyboard : {true, false}) {
            Rig rig;
            VirtualPad first;
            std::optional<VirtualPad> second;
            if (!byKeyboard)
                second.emplace();
            const auto& players =
                rig.start<adventures::AdventuresForm>("adventures", "resit").fight().players;
            rig.key(byKeyboard ? Qt::Key_K : Qt::Key_Z);
            if (second)
                second->tap(kA);
            rig.play(50ms);
            QCOMPARE(players.size(), 2U);
            const std::array before{players[0].centre, players[1].centre};
            first.pushLeftStick({0, -1});
            first.pushRightStick({-1, 0});
            rig.play(200ms);
            QVERIFY(players[0].centre.y < before[0].y && players[0].facing == (Vec{-1, 0}) &&
                    players[1].centre == before[1]);
            first.pushLeftStick({});
            first.pushRightStick({});
            for (int frame = 0;
                 frame < 3000 && players[0].health + players.back().health == 2 * adventures::kPlayer.health;
                 ++frame)
                rig.play(17ms);
            QCOMPARE(first.rumbles() > 0, players[0].health < adventures::kPlayer.health);
            QVERIFY(!second ||
                    (second->rumbles() > 0) == (players.back().health < adventures::kPlayer.health));
        }
    }

    static void theOnlyPadJoinsBubbleShootWithYAndASecondPadWithA() {
        for (const bool twoPads : {false, true}) {
            Rig rig;
            std::optional<VirtualPad> first;
            if (twoPads)
                first.emplace();
            VirtualPad joining;
            const bubbles::Court& court =
                modelOf<bubbles::StageRound>(rig.start<bubbles::BubblesForm>("bubbles", "stage-1").game())
                    .court();
            rig.play(50ms);
            joining.tap(twoPads ? kA : SDL_CONTROLLER_BUTTON_Y);
            rig.play(50ms);
            QCOMPARE(court.seats().size(), 2U);
            const PerSeat<Fixed> before{
                {court.traveller(Seat::First).man.x, court.traveller(Seat::Second).man.x}};
            joining.pushLeftStick({1, 0});
            rig.play(200ms);
            QVERIFY(court.traveller(Seat::First).man.x == before[Seat::First] &&
                    court.traveller(Seat::Second).man.x > before[Seat::Second]);
        }
    }

    static void rumblingCanBeSwitchedOff() {
        for (const bool wanted : {true, false}) {
            Rig rig;
            VirtualPad pad;
            rig.profile.set(settings::kRumble, wanted);
            for (rig.start("tetris", "solo"); rig.form().inPlay(); rig.play(20ms))
                pad.tap(kUp);
            QCOMPARE(pad.rumbles(), wanted ? 1 : 0);
        }
    }

    static void pullingAPadOutPausesAndPluggedInAgainItHasItsSeatBack() {
        Rig rig;
        std::optional<VirtualPad> first(std::in_place);
        const VirtualPad second;
        const auto& match =
            modelOf<tetris::Versus>(rig.start<tetris::TetrisForm>("tetris", "versus-two").game());
        first.reset();
        QCOMPARE(rig.card(), "pause");
        first.emplace().tap(kA);
        rig.play(RoundRunner::kCountdown + 50ms);
        first.value().tap(kUp);
        rig.play(20ms);
        QCOMPARE((QList{match.board(0).tally().pieces, match.board(1).tally().pieces}), (QList{1, 0}));
    }

    static void aPadIsIgnoredWhileAnotherProgramHasTheFocus() {
        Rig rig;
        VirtualPad pad;
        takeFocusAway();
        pad.tap(kA);
        QVERIFY(rig.window.currentForm() == nullptr && !Gamepads::all().inUse());
    }

    static void rumblingStopsWhenTheFocusGoes() {
        const Rig rig;
        VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
        Gamepads::all().rumble(0);
        QCOMPARE(pad.rumbles(), 1);
        takeFocusAway();
        QVERIFY(!pad.rumbling());
    }

    static void everyTapWithinOneSlowFrameCounts() {
        Rig rig;
        VirtualPad pad;
        const tetris::Game& play = rig.start<tetris::TetrisForm>("tetris", "versus-two").game();
        pad.tapUnseen(kUp, 3);
        rig.play(50ms);
        QCOMPARE(modelOf<tetris::Versus>(play).board(0).tally().pieces, 3);
    }

    static void theRightStickHasTheWiderDeadZone() {
        const Rig rig;
        VirtualPad pad;
        pad.pushLeftStick({0.26, 0});
        pad.pushRightStick({0.26, 0});
        QVERIFY(!Gamepads::all().pads()[0].move.isNull() && Gamepads::all().pads()[0].aim.isNull());
        pad.pushRightStick({0.28, 0});
        QVERIFY(!Gamepads::all().pads()[0].aim.isNull());
    }

    static void aPadWithNoMappingIsNamedAndWorksOnceTheProfilesFolderHasOne() {
        Rig rig;
        Gamepads::all().start(); // anew, for this profile's folder
        std::optional<VirtualPad> pad(std::in_place, false);
        QCOMPARE(Gamepads::all().count(), 0);
        QCOMPARE(rig.texts().filter("Odd Pad"), QStringList());
        pad.value().tap(kY);
        const QString file = rig.household.folder().filePath("gamecontrollerdb.txt");
        QCOMPARE(rig.texts().filter("“Odd Pad”").filter(file).size(), 1);
        QVERIFY(rig.choose("Preferences…"));
        auto* dialog = rig.window.findChild<QDialog*>();
        dialog->findChild<QTabBar*>()->setCurrentIndex(1);
        QCOMPARE(rig.texts().filter("⚠").filter("“Odd Pad”").size(), 1);
        dialog->reject();

        writeFile(file, "no mapping\n" + pad.value().guid() + ",Odd Pad,start:b3,platform:Linux,\n");
        pad.emplace(false);
        QCOMPARE(Gamepads::all().unmappedPads(), QStringList());
        rig.window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window));
        rig.start("eat");
        pad.value().tap(kY);
        QCOMPARE(rig.card(), "pause");
    }

    static void aPadTypesAName() {
        Rig rig("mk");
        VirtualPad pad;
        players::rename(rig.profile, "Ана");
        QVERIFY(choose(pad, "players") && choose(pad, PHRASE("Players", "Change…")()));
        pad.tap(kA);
        pad.tap(kDown);
        QCOMPARE(focus()->property("text"), "К");
        QVERIFY(choose(pad, "Ѓ") && choose(pad, "О") && choose(pad, "Ж"));
        pad.tap(kX);
        QVERIFY(choose(pad, "ABCDEFG…") && choose(pad, "K"));
        pad.tap(kB);
        QVERIFY(choose(pad, PHRASE("Players", "Done")()));
        QCOMPARE(rig.profile.name(), "Ѓоk");
    }

    static void aPadOpensPreferencesChangesAVolumeAndRebindsItsOwnButton() {
        Rig rig;
        VirtualPad pad;
        const KeyMap& keys = rig.open("eat").keys();
        pad.tap(SDL_CONTROLLER_BUTTON_BACK);
        for (const auto button : {kRight, kRight, kUp, kA})
            pad.tap(button);
        const QPointer dialog = rig.window.findChild<QDialog*>();
        QVERIFY(dialog != nullptr);
        QApplication::processEvents();
        const auto goDownTo = [&](const auto& isThere) {
            for (int press = 0; press < 50 && !isThere(); ++press)
                pad.tap(kDown);
        };
        goDownTo([] { return focus()->objectName() == settings::kMusicVolume.key; });
        pad.tap(kLeft);
        QCOMPARE(rig.household.get(settings::kMusicVolume), settings::kMusicVolume.fallback - 5);
        goDownTo([] { return qobject_cast<QTabBar*>(focus()) != nullptr; });
        pad.tap(kRight);
        goDownTo([] { return focus()->objectName() == "dash"; });
        pad.tap(kRight);
        pad.tap(kRight);
        QCOMPARE(focus()->property("text"), "A, RT");
        pad.tap(kA);
        pad.tap(kStart);
        QCOMPARE(keys.controlFor(PadButton::Start)->id, "dash");
        QVERIFY(keys.controlFor(PadButton::A) == nullptr &&
                rig.texts().filter("Start is no longer").size() == 1);
        QCOMPARE(keys.keysOf("dash"), std::vector<Key>{Qt::Key_Space});
        QCOMPARE(faultsOnScreen(rig).filter("clipped"), QStringList());
        pad.tap(kB);
        QTRY_VERIFY(dialog == nullptr);
    }

    static void howToPlayFitsWithAPadsButtons() {
        Rig rig("ru");
        VirtualPad pad;
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
        rig.resize(MainWindow::kSmallest);
        for (const GameInfo& game : catalog()) {
            for (const HelpPage page : {HelpPage::Basics, HelpPage::More, HelpPage::Campaign}) {
                rig.open(game.id).showHelp(game.campaignHelp.empty() ? HelpPage::Basics : page);
                QVERIFY2(faultsOnScreen(rig).isEmpty(), qPrintable(faultsOnScreen(rig).join('\n')));
            }
        }
    }

    static void hintsNameTheDeviceThatWasUsedLast() {
        Rig rig;
        VirtualPad pad;
        GameForm& form = rig.start("tetris", "solo");
        QCOMPARE(form.keys().label("turn"), "↑");
        const QImage withKeys = rig.playfield().grab().toImage();
        pad.tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
        QCOMPARE(form.keys().label("turn"), "A");
        QVERIFY(rig.playfield().grab().toImage() != withKeys);
        form.showHelp();
        QCOMPARE(form.findChildren<QWidget*>("gesture").last()->accessibleDescription(), "X Y RB");
        QVERIFY(rig.press("The Rules"));
        QVERIFY(rig.texts().contains("RB") && !rig.texts().contains("Space"));
        QVERIFY(QTest::qWaitFor(
            [&] {
                rig.key(Qt::Key_K);
                return form.keys().label("turn") == "↑";
            },
            kPatienceMs));
    }
};

const bool kGamepadsAdded = addSuite<GamepadsTest>("gamepads");

} // namespace petka::test

#include "gamepads_test.moc"
