#include "common/replay/shelf.h"
#include "common/storage/player_aids.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/games/tetris/model/wires.h"
#include "tests/support/inspection.h"
#include "tests/support/manual_clock.h"
#include "tests/support/replays.h"

#include <QLineEdit>

namespace petka::test {

/// Two windows on a network in memory, used as two people would.
class TwoComputersTest : public QObject {
    Q_OBJECT

    struct Player : Rig {
        tetris::TetrisForm& tetris;

        Player(tetris::Wires& wires, const QString& name, const QString& code = "en")
            : Rig(code), tetris(static_cast<tetris::TetrisForm&>(open("tetris"))) {
            players::rename(profile, name);
            tetris.link().useNetwork(std::make_unique<tetris::WireNetwork>(wires));
        }

        bool says(const QString& words) const { return texts().join('\n').contains(words); }
        bool says(const QString& name, const QString& words) const {
            return says(isolated(name) + ' ' + words);
        }
        /// Returns the code.
        QString host(const QString& mode) {
            const bool shown = pressNamed("choice-two-computers") &&
                               press(PHRASE("Tetris", "Host a Game")()) && pressNamed(mode) &&
                               press(PHRASE("Tetris", "Show the Code")());
            return shown ? tetris.findChild<QLabel*>("code")->text() : QString();
        }
        bool join(const QString& code, const QString& address = {}, const QString& pin = {}) {
            if (card() != "join" &&
                !(pressNamed("choice-two-computers") && press(PHRASE("Tetris", "Join a Game")())))
                return false;
            for (const auto& [name, text] : {std::pair{"code", code}, {"address", address}, {"pin", pin}})
                tetris.cards().top()->findChild<QLineEdit*>(name)->setText(text);
            return press(PHRASE("Tetris", "Join")());
        }
        /// Drops pieces for a moment, and lets the links tick. True once the result shows.
        bool hurries() const {
            if (runner()->phase() == RoundRunner::Phase::Running)
                runner()->step(SeatInput::press(Button::Action));
            play(250ms, 20);
            return card() == "result";
        }
    };

    struct Pair {
        tetris::Wires wires;
        Player ana{wires, "Ana"};
        Player boris{wires, "<b>Boris"};

        bool begin(const QString& mode) {
            return boris.join(ana.host(mode).toLower()) &&
                   QTest::qWaitFor([this] { return ana.says("<b>Boris"); }) && ana.press("Start Game") &&
                   ana.tetris.inPlay() && QTest::qWaitFor([this] { return boris.tetris.inPlay(); });
        }
        /// Boris drops his pieces until both see the result.
        bool finish() const {
            return QTest::qWaitFor(
                [this] {
                    ana.play(250ms, 20);
                    return boris.hurries() && ana.card() == "result";
                },
                60'000);
        }
    };

    static int totalOf(const PlayerProfile& player, const char* name) {
        return player.get(progress::total("tetris", name));
    }

    ManualClock clock_;

private slots:
    static void aCodeIsTypedByTheLatinCapsInACyrillicLayout() {
        tetris::Wires wires;
        Player boris(wires, "Boris");
        QVERIFY(boris.join({}));
        auto* code = boris.tetris.findChild<QLineEdit*>("code");
        // The places of Z, 3, R and V in the Russian layout.
        for (const auto& [place, typed] : {std::pair{52U, u'я'}, {12U, u'3'}, {27U, u'К'}, {55U, u'м'}}) {
            QKeyEvent press(QEvent::KeyPress, QChar(typed).toUpper().unicode(), {}, place, 0, 0,
                            QChar(typed));
            QApplication::sendEvent(code, &press);
        }
        QCOMPARE(code->text(), "Z3RV");
    }

    static void shiftGivesAColonInTheMacedonianAndRussianLayouts() {
        tetris::Wires wires;
        Player boris(wires, "Boris");
        QVERIFY(boris.join({}));
        auto* address = boris.tetris.findChild<QLineEdit*>("address");
        // The key with ";:" in each layout, and then the key with ".>" in Russian under Caps Lock.
        for (const auto& [scanCode, typed, modifier] : {std::tuple{47U, u'Ч', Qt::ShiftModifier},
                                                        {47U, u'Ж', Qt::ShiftModifier},
                                                        {60U, u'Ю', Qt::NoModifier}}) {
            QKeyEvent press(QEvent::KeyPress, typed, modifier, scanCode, 0, 0, QChar(typed));
            QApplication::sendEvent(address, &press);
        }
        QCOMPARE(address->text(), "::.");
    }

    static void aLogoutThatIsCancelledLeavesTheGameRunning() {
        Pair pair;
        QVERIFY(pair.begin("versus-two"));
        pair.ana.play(3s);
        pair.ana.window.prepareToEnd();
        QVERIFY(pair.ana.tetris.inPlay() && pair.ana.press("Resume"));
    }

    static void eachSideKeepsAnExactReplayOfTheWholeGame() {
        for (const char* mode : {"versus-two", "duel", "duo"}) {
            Pair pair;
            QVERIFY(pair.begin(mode) && pair.finish());
            for (Player* player : {&pair.ana, &pair.boris}) {
                QTRY_VERIFY(shelf::best(player->profile, "last"));
                const SharedReplay replay = replayAt(shelf::best(player->profile, "last").value_or(""))();
                const Playback playback = playedToEnd(player->tetris.info().rules, replay);
                QVERIFY2(playback.isExact() && playback.round()->status().over(), mode);
                QCOMPARE(replay->header.names, (QStringList{"Ana", "<b>Boris"}));
                player->window.watch(sourceOf(replay));
                QVERIFY(!player->window.grab().isNull() && player->window.viewer() != nullptr);
            }
        }
    }

    static void quittingAsksFirstAndIsALoss() {
        for (const char* mode : {"versus-two", "duel"}) {
            Pair pair;
            QVERIFY(pair.begin(mode));
            QVERIFY(QTest::qWaitFor([&] {
                pair.boris.play(100ms);
                pair.ana.play(100ms);
                return pair.ana.tetris.status().steps > 0;
            }));
            QVERIFY(pair.ana.choose("Import…") && pair.ana.says("It counts as a loss for you"));
            QVERIFY(pair.ana.press("Cancel"));
            QVERIFY(!pair.ana.window.close() && pair.ana.says("It counts as a loss for you"));
            QVERIFY(pair.ana.press("Leave") && !pair.ana.window.isVisible());
            QTRY_VERIFY(!pair.boris.tetris.inPlay());
            pair.boris.play(1s);
            QVERIFY(pair.boris.says("<b>Boris", "wins!") &&
                    pair.boris.says("Ana", "is no longer in the game"));
            const Stored ana(pair.ana.household.folder().path());
            QCOMPARE((QList{totalOf(ana.player, "rounds"), totalOf(ana.player, "wins"),
                            totalOf(pair.boris.profile, "wins")}),
                     (QList{1, 0, 1}));
        }
    }

    static void theSameSeedTwiceCountsTwice() {
        Pair pair;
        for (int game = 1; game <= 2; ++game) {
            pair.ana.tetris.link().open({true, {}, tetris::kUsualPort, 1, "duo", 5});
            pair.boris.tetris.link().open({false, "ana-laptop", tetris::kUsualPort, 1});
            QTRY_VERIFY(pair.ana.tetris.inPlay() && pair.boris.tetris.inPlay());
            QVERIFY(pair.finish());
            QCOMPARE(totalOf(pair.ana.profile, "rounds"), game);
        }
    }

    static void aComputerAtTheOtherEndEarnsNobodyARecord() {
        Pair pair;
        pair.ana.tetris.link().open({true, {}, tetris::kUsualPort, 1, "duo"});
        pair.boris.tetris.link().open(
            {.address = "ana-laptop", .port = tetris::kUsualPort, .pin = 1, .computerPlays = true});
        QVERIFY(QTest::qWaitFor(
            [&] {
                pair.boris.play(500ms, 10);
                pair.ana.play(500ms, 10);
                return pair.ana.tetris.status().score > 0;
            },
            60'000));
        pair.ana.tetris.showTitle();
        QVERIFY(!hasRecords(pair.ana.household) && totalOf(pair.ana.profile, "rounds") == 0);
    }

    static void aPauseStopsBothUntilBothGoOn() {
        Pair pair;
        QVERIFY(pair.begin("versus-two"));
        pair.boris.tetris.pause();
        QTRY_VERIFY(pair.ana.says("<b>Boris", "is taking a break"));
        QCOMPARE(pair.ana.runner()->phase(), RoundRunner::Phase::Paused);
        pair.ana.tetris.showHelp();
        QVERIFY(pair.boris.press("Resume"));
        QTRY_VERIFY(pair.boris.says("Ana", "is taking a break"));
        QVERIFY(pair.ana.press("Got It"));
        QTRY_VERIFY(pair.ana.card().isEmpty() && pair.boris.card().isEmpty());
        for (const Qt::FocusReason reason : {Qt::ActiveWindowFocusReason, Qt::MenuBarFocusReason}) {
            QFocusEvent loss(QEvent::FocusOut, reason);
            QApplication::sendEvent(&pair.ana.playfield(), &loss);
            QCOMPARE(pair.ana.card(), reason == Qt::MenuBarFocusReason ? "pause" : "");
        }
    }

    static void aGameNeverGoesOnBehindAnotherPageAndHasNoPaceAid() {
        Pair pair;
        setAids(pair.ana.profile, {.pacePercent = 50});
        QVERIFY(pair.begin("versus-two"));
        pair.ana.play(2s);
        QVERIFY(!pair.ana.runner()->account().aided[0]);
        pair.boris.tetris.pause();
        QTRY_COMPARE(pair.ana.card(), "link");
        pair.ana.window.goHome();
        QVERIFY(pair.boris.press("Resume"));
        QTRY_VERIFY(pair.boris.says("Ana", "is taking a break"));
        QCOMPARE(pair.ana.tetris.runner().phase(), RoundRunner::Phase::Paused);
    }

    static void leavingAGameAsksFirst() {
        Pair pair;
        QVERIFY(pair.begin("duo"));
        QVERIFY(pair.boris.choose("Main Menu") && pair.boris.says("It ends for both of you"));
        QVERIFY(pair.ana.press("Leave") && pair.ana.says("It ends for both of you"));
        QVERIFY(pair.ana.press("Cancel") && pair.boris.press("Cancel"));
        pair.boris.tetris.pause();
        QVERIFY(pair.boris.press("Main Menu") && pair.boris.tetris.inPlay());
        QVERIFY(pair.boris.says("It ends for both of you") && pair.boris.press("Leave"));
        QTRY_VERIFY(pair.ana.says("is no longer in the game"));
    }

    static void takingUpAnUnfinishedGameAsksFirstToo() {
        Pair pair;
        pair.boris.start("tetris", "solo");
        pair.boris.play(1s);
        pair.boris.tetris.showTitle();
        QVERIFY(pair.begin("duo"));
        emit pair.boris.tetris.menus().first()->aboutToShow();
        QVERIFY(pair.boris.choose("Unfinished Games…") && pair.boris.press("Continue"));
        QCOMPARE(pair.boris.tetris.launch().mode(), "duo");
        QVERIFY(pair.boris.says("It ends for both of you") && pair.boris.press("Leave"));
        QCOMPARE(pair.boris.tetris.launch().mode(), "solo");
        QTRY_VERIFY(pair.ana.says("is no longer in the game"));
    }

    static void enterLeavesAResultWhoseRematchIsOff() {
        Pair pair;
        QVERIFY(pair.begin("duo"));
        QVERIFY(pair.finish());
        pair.boris.tetris.showTitle();
        QTRY_VERIFY(pair.ana.says("is no longer in the game"));
        QTRY_COMPARE(pair.ana.window.focusWidget()->property("text"), "Main Menu");
        pair.ana.key(Qt::Key_Return);
        QVERIFY(!pair.ana.tetris.showsPlay());
    }

    static void aGuestWhoJoinsARoundAgainCountsItOnce() {
        Pair pair;
        const QString code = pair.ana.host("duo");
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(pair.boris.join(code));
            QVERIFY(visit > 0 || QTest::qWaitFor([&] {
                        return pair.ana.says("Start Game") && pair.ana.press("Start Game");
                    }));
            QTRY_VERIFY(pair.boris.tetris.inPlay());
            QVERIFY(pair.finish());
            pair.wires.connections.back()->hungUp = true;
            pair.boris.tetris.showTitle(); // nothing gets through to say so
            pair.wires.connections.back()->pipes = {};
            QTRY_VERIFY(pair.wires.listeners.contains(tetris::kUsualPort));
        }
        QCOMPARE(pair.boris.profile.get(progress::total("tetris", "rounds")), 1);
        QCOMPARE(pair.boris.profile.get(progress::total("tetris", "games")), 1);
    }

    static void bothKeepTheResultAndARematchIsOneKeyEach() {
        Pair pair;
        QVERIFY(pair.begin("versus-two"));
        QVERIFY(pair.finish());
        QCOMPARE(pair.ana.state(), pair.boris.state());
        QVERIFY(pair.ana.says("Ana", "wins!") && pair.boris.says("Ana", "wins!"));
        for (Player* player : {&pair.ana, &pair.boris}) {
            QCOMPARE(player->profile.get(progress::total("tetris", "rounds")), 1);
            QCOMPARE(player->profile.get(progress::total("tetris", "wins")), player == &pair.ana ? 1 : 0);
            QVERIFY(player->runner()->waiting().empty());
        }
        QVERIFY(pair.boris.press("Rematch"));
        QTRY_VERIFY(pair.ana.says("wants a rematch"));
        QVERIFY(pair.ana.press("Rematch"));
        QTRY_VERIFY(pair.ana.tetris.inPlay() && pair.boris.tetris.inPlay());
        pair.boris.tetris.showTitle();
        QTRY_VERIFY(!pair.ana.tetris.inPlay());
        pair.ana.play(1s);
        QVERIFY(pair.ana.says("is no longer in the game"));
    }

    void aLostLinkSaysSoAndTheGameGoesOnWhenItIsBack() {
        Pair pair;
        QVERIFY(pair.begin("duo"));
        pair.boris.play(2s);
        pair.wires.down = true;
        pair.wires.connections.back()->hungUp = true;
        QTRY_VERIFY(pair.ana.says("The link is lost") && pair.boris.says("The link is lost"));
        pair.ana.key(Qt::Key_Space);
        QVERIFY(pair.ana.tetris.inPlay());
        pair.wires.down = false;
        clock_.pass(1s); // the guest calls twice a second
        QTRY_VERIFY(pair.ana.card().isEmpty() && pair.boris.card().isEmpty());
        QCOMPARE(pair.ana.state(), pair.boris.state());
    }

    static void eachWayOfNotGettingInHasItsOwnMessage() {
        Pair pair;
        Player vera(pair.wires, "Vera");
        const auto isTold = [&vera](const QString& words) {
            return QTest::qWaitFor([&] { return vera.says(words); }) &&
                   (vera.card() == "join" || vera.press("Back"));
        };
        QVERIFY(vera.join({}) && isTold("Type the code"));
        QVERIFY(vera.join({}, "ana-laptop") && isTold("needs the host's PIN"));
        QVERIFY(vera.join({}, "ana:laptop", "1") && isTold("An address looks like"));
        QVERIFY(vera.join({}, " ana-laptop ", "1") && isTold("Nobody answers"));
        const QString code = pair.ana.host("duel");
        QVERIFY(vera.join(code.chopped(1)) && isTold("has a mistake"));
        QVERIFY(vera.join({}, "192.168.1.5:24680", "1") && isTold("The PIN is wrong"));
        QVERIFY(pair.boris.join(code));
        QTRY_VERIFY(pair.boris.says("You place first"));
        QVERIFY(vera.join(code) && isTold("The seat is taken"));
        vera.tetris.link().open({.hosts = true, .port = tetris::kUsualPort, .mode = "duo"});
        QVERIFY(isTold("Port 24680 is in use"));

        tetris::WireNetwork newer(pair.wires);
        tetris::Endpoint endpoint{"", 7};
        newer.listen(endpoint);
        QVERIFY(vera.join({}, "ana-laptop:7", "1"));
        newer.accept()->write("refusal 0\n");
        QVERIFY(isTold("another version"));

        pair.ana.window.goHome();
        QTRY_VERIFY(!pair.wires.listeners.contains(tetris::kUsualPort));
    }

    static void noCardIsClippedOrEnglish() {
        for (const QString& code : translations()) {
            tetris::Wires wires;
            Player host(wires, QString(kLongestName, u'Щ'), code);
            Player guest(wires, QString(kLongestName, u'Ж'), code);
            QStringList faults;
            const auto look = [&] {
                for (Player* player : {&host, &guest}) {
                    player->resize(MainWindow::kSmallest);
                    faults << faultsOnScreen(*player);
                }
            };
            const QString invitation = host.host("duel");
            QVERIFY(guest.join("?"));
            look();
            QVERIFY(guest.join(invitation));
            QTRY_COMPARE(guest.tetris.link().session()->phase(), tetris::Session::Phase::Connected);
            look();
            QVERIFY(host.press(PHRASE("Round", "Start Game")()));
            QTRY_VERIFY(guest.tetris.inPlay());
            wires.down = true;
            wires.connections.back()->hungUp = true;
            QTRY_VERIFY(host.card() == "link" && guest.card() == "link");
            look();
            faults.removeIf([&](const QString& fault) { return fault.contains(invitation); });
            QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
        }
    }
};

const bool kTwoComputersAdded = addSuite<TwoComputersTest>("two_computers");

} // namespace petka::test

#include "two_computers_test.moc"
