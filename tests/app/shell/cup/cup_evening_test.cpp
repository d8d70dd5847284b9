#include "app/shell/cup/turn_screen.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "common/widgets/zoom.h"
#include "games/hive/view/timed/timed_form.h"
#include "games/tetris/model/game.h"
#include "games/tetris/view/tetris_form.h"
#include "tests/app/shell/cup/cup_rig.h"
#include "tests/support/stored.h"
#include "tests/support/virtual_pad.h"

namespace petka::test {

/// The Family Cup in the window, from the first screen to the podium.
class CupEveningTest : public QObject {
    Q_OBJECT

    static int pieceColumn(const CupRig& rig) {
        const auto& round = static_cast<const RoundOf<tetris::Game>&>(rig.runner()->round());
        return round.game().as<tetris::StageRound>().board().well().piece().corner.x;
    }

private slots:
    static void initTestCase() { Gamepads::all().start(); }
    static void cleanupTestCase() { Gamepads::all().stop(); }

    static void anEveningEndsOnThePodiumAndInTheBook() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan", "Vera"});
        QVERIFY(rig.pressNamed("tile-cup"));
        QVERIFY(rig.press("Vera") && rig.pressNamed("visitor") && rig.pressNamed("events-3"));
        QVERIFY(rig.press("Start"));
        QCOMPARE(rig.cup().entrants().size(), 3U);
        QCOMPARE(rig.sound.musicRequest().tune, "cup");
        while (rig.screen() != "podium") {
            if (rig.screen() == "turn")
                rig.finishTurn(rig.cup().turnsToPlay().front().entrant == 1 ? 45s : 0s);
            else
                rig.pressMain();
        }
        QVERIFY(rig.texts().contains("\u2068Bojan\u2069 wins the cup!"));

        Stored stored(rig.savedFolder());
        const std::vector<PlayerProfile> family = players::all(stored.household);
        QCOMPARE(cups::cupsWon(cups::historyOf(family[1]), false), 1);
        QCOMPARE(cups::timesAhead(cups::historyOf(family[1]), cups::historyOf(family[0])), 1);
        QVERIFY(cups::historyOf(family[2]).isEmpty());
        QCOMPARE(cups::entrantOf(family[0]).pars.size(), 3U);
        QVERIFY(!QFile::exists(stored.household.folder().filePath("cup.json")));
        QVERIFY2(!hasRecords(stored.household), "a turn sets no record");

        rig.window.openBook();
        QVERIFY(rig.press("Cup"));
        QVERIFY(rig.texts().contains("Bojan, Ana: 1:0"));
    }

    static void eachTurnHasItsPlayersLanguageKeysAndAids() {
        CupRig rig(""); // Each player has their own language.
        rig.addFamily({"Ana", "Bojan"}, {"mk", "ru"});
        const PlayerProfile second = players::all(rig.household).back();
        setAids(second, kAllAids);
        second.set(settings::kTextPercent, 130);
        KeyMap("tetris", findGame("tetris")->controls, second).bind("left", 0, Qt::Key_U);
        saveCupAt(rig.household, "landslide", {.handicaps = false});
        rig.continueToPlay();
        QCOMPARE(rig.language.current(), "mk");
        QCOMPARE(rig.runner()->round().aids().front(), Aids());
        rig.finishTurn();

        QCOMPARE(rig.screen(), "hand-over");
        QCOMPARE(rig.language.current(), "ru");
        QCOMPARE(textScale(), 1.3);
        rig.pressMain();
        QCOMPARE(rig.runner()->round().aids().front(), kAllAids);
        const int column = pieceColumn(rig);
        rig.key(Qt::Key_U);
        rig.play(50ms);
        QCOMPARE(pieceColumn(rig), column - 1);

        rig.window.goHome();
        QCOMPARE(rig.language.current(), "mk");
        QCOMPARE(textScale(), 1.0);
        QCOMPARE(rig.window.player(), rig.profile);
    }

    static void keysLeftOverFromATurnDoNotStartTheNext() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "gallery");
        rig.continueToPlay();
        rig.finishTurn();
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.screen(), "hand-over");
        QTest::qWait(2 * Card::kGuardMs);
        rig.key(Qt::Key_Space);
        QCOMPARE(rig.screen(), "turn");
        QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Running);
    }

    static void aPracticeHasAnotherSeedAndDoesNotCount() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "gallery");
        rig.window.openCup();
        rig.pressMain();
        const std::string before = stateOf(rig.cup());
        QVERIFY(rig.pressNamed("practise-1"));
        QCOMPARE(rig.form().profile().name(), "Bojan");
        QVERIFY(rig.form().launch().setup.seed != rig.cup().seedOfTurn());
        rig.finishTurn(5s);
        QCOMPARE(rig.screen(), "opening");
        QCOMPARE(stateOf(rig.cup()), before);
    }

    static void quittingOrAKillGivesNoSecondTry_data() {
        QTest::addColumn<QString>("event");
        for (const char* key : {"two-bees", "gallery", "paper-chase", "chimney", "gold-rush", "face-off"})
            QTest::newRow(key) << key;
    }
    static void quittingOrAKillGivesNoSecondTry() {
        QFETCH(QString, event);
        const QTemporaryDir killed;
        const QTemporaryDir quit;
        std::string state;
        int steps = 0;
        {
            CupRig rig;
            rig.addFamily({"Ana", "Bojan"});
            saveCupAt(rig.household, event.toStdString());
            rig.continueToPlay();
            rig.playLikeAPerson(5s);
            rig.play(500ms);
            steps = rig.form().status().steps;
            state = rig.state();
            copyFolder(rig.savedFolder(), killed.path());
            rig.window.prepareToEnd();
            copyFolder(rig.savedFolder(), quit.path());
        }
        for (const QString& folder : {killed.path(), quit.path()}) {
            CupRig rig("en", folder);
            rig.window.openCup();
            rig.pressMain();
            QVERIFY(!rig.texts().contains("Practise"));
            rig.pressMain();
            QCOMPARE(rig.runner()->phase(), RoundRunner::Phase::Countdown);
            QVERIFY(rig.form().status().steps > steps - TurnScreen::kStepsBetweenSaves);
            QVERIFY(folder == killed.path() || rig.state() == state);
        }
    }

    static void aTurnThatIsEndedEarlyCountsAsItStands() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "gallery");
        rig.continueToPlay();
        rig.playLikeAPerson(5s);
        const int pops = rig.runner()->round().result().counts.at("pops");
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.texts().contains("Again"));
        QVERIFY(rig.press("End the Turn") && rig.press("End the Turn"));
        QCOMPARE(rig.screen(), "hand-over");
        QVERIFY(pops > 0);
        QCOMPARE(rig.cup().heat().turns.front().merit, pops);
    }

    static void aDamagedCupCostsThatCupAlone_data() {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<QString>("cause");
        QTest::newRow("edited") << QByteArray("\"events\":5") << QByteArray("\"events\":3") << "damaged";
        QTest::newRow("cut") << QByteArray("\"format\":1}") << QByteArray() << "damaged";
        QTest::newRow("newer") << QByteArray("\"format\":1}") << QByteArray("\"format\":2}")
                               << "newer version";
    }
    static void aDamagedCupCostsThatCupAlone() {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        QFETCH(QString, cause);
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        passHiveLevels(rig.profile, 3);
        saveCupAt(rig.household, "gallery");
        const QString path = rig.household.folder().filePath("cup.json");
        const QByteArray damaged = contentOf(path).replace(from, to);
        writeFile(path, damaged);
        rig.window.openCup();
        QCOMPARE(rig.texts().filter(cause).size(), 1);
        QCOMPARE(contentOf(path + ".damaged"), damaged);
        QVERIFY(rig.press("Start"));
        QCOMPARE(rig.screen(), "opening");
        QCOMPARE(hiveMark(Stored(rig.savedFolder()).player, 3), kPassMark);
    }

    static void theSampleOfFormatOneContinues() {
        const QTemporaryDir folder;
        copyFolder(PETKA_SOURCE "/tests/data/saved-cup-1", folder.path());
        CupRig rig("en", folder.path());
        rig.continueToPlay();
        QCOMPARE(rig.cup().heats().size(), 2U);
        QVERIFY(rig.form().status().steps > 0);
        QCOMPARE(cups::historyOf(rig.profile).size(), 1);
    }

    static void aCupThatEndedJustBeforeAKillIsCountedOnceAndKeepsItsPodium() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        cup::Cup cup(builtInEvents(), {.events = 3}, {cups::entrantOf(rig.profile), {}}, 1);
        while (!cup.over()) {
            if (cup.heat().over())
                cup.begin(*cup.offer().front());
            cup.record(std::array{cup.turnsToPlay().front().entrant == 0 ? 9 : 0});
        }
        writeFile(QDir(rig.savedFolder()).filePath("cup.json"), savedCupText({"ended", cup}));
        QVERIFY(CupStore(rig.household).open());
        QCOMPARE(cups::cupsWon(cups::historyOf(rig.profile), false), 1);

        rig.window.openCup();
        QCOMPARE(rig.screen(), "standings");
        rig.pressMain();
        QCOMPARE(rig.screen(), "podium");
        QCOMPARE(cups::cupsWon(cups::historyOf(rig.profile), false), 1);
        QVERIFY(!QFile::exists(QDir(rig.savedFolder()).filePath("cup.json")));
    }

    static void aCupThatIsGivenUpChangesNoPar() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "gallery");
        rig.continueToPlay();
        rig.finishTurn();
        rig.pressMain();
        rig.finishTurn();
        QVERIFY(rig.cup().entrants().front().parIn("bubbles") < cup::kUsualPar);
        rig.window.goHome();
        rig.window.openCup();
        QVERIFY(rig.press("New Cup") && rig.press("Abandon"));
        QVERIFY(!QFile::exists(QDir(rig.savedFolder()).filePath("cup.json")));
        QVERIFY(cups::entrantOf(rig.profile).pars.empty());
        QCOMPARE(std::ranges::count(cups::recentEvents(rig.household), "gallery"), 0);
    }

    static void anUnreadableCupIsSetAside() {
        CupRig rig;
        QVERIFY(QDir(rig.savedFolder()).mkpath("cup.json"));
        rig.window.openCup();
        QCOMPARE(rig.texts().filter("cup.json.damaged").size(), 1);
        QVERIFY(!QFile::exists(rig.household.folder().filePath("cup.json")));
    }

    static void pausingGivesLittleFreeTimeToThink() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "two-bees");
        rig.continueToPlay();
        for (int pause = 0; pause < 10; ++pause) {
            rig.play(RoundRunner::kCountdown + 50ms);
            rig.runner()->pause();
            rig.form().cards().closeAll();
        }
        QVERIFY(rig.runner()->account().offClock >= RoundRunner::kFreeLooks);
        QVERIFY(rig.runner()->account().offClock < RoundRunner::kFreeLooks + 100ms);
    }

    static void onlyOneCopyOfPetkaPlaysTheCup() {
        CupRig rig;
        CupStore other(rig.household);
        QVERIFY(other.open());
        rig.window.openCup();
        QCOMPARE(rig.page().cards().top()->name(), "busy");
    }

    static void aWaitingRoundIsNotDisturbed() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        rig.start("tetris", "solo");
        rig.playLikeAPerson(5s);
        const std::string state = rig.state();
        saveCupAt(rig.household, "chimney");
        rig.continueToPlay();
        rig.finishTurn(5s);
        rig.open("tetris");
        QCOMPARE(rig.state(), state);
        QCOMPARE(rig.card(), "pause");
    }

    static void peopleLeaveAndArriveBetweenEventsAndAVisitorHasAids() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "gallery");
        rig.continueToPlay();
        rig.finishTurn(5s);
        rig.pressMain();
        rig.finishTurn();
        QVERIFY(rig.press("Who is playing?") && rig.press("Bojan") && rig.pressNamed("visitor") &&
                rig.press("Done"));
        QCOMPARE(rig.cup().ranking(), (std::vector{0, 2}));
        QCOMPARE(rig.texts().filter("Total: ").size(), 2);
        QVERIFY(rig.texts().filter("Bojan").isEmpty());
        while (rig.screen() != "turn")
            rig.pressMain();
        rig.finishTurn();
        QVERIFY(rig.press("Aids") && rig.press("All the help") && rig.press("Done") && rig.press("Start"));
        QCOMPARE(rig.runner()->round().aids().front(), kAllAids);
        QCOMPARE(aidsOf(rig.profile), Aids());
        QCOMPARE(rig.cup().turnsToPlay().front().par, cup::firstPar(kAllAids));
    }

    static void twoPlayFaceToFaceInOneTurn() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "face-off", {.faceToFace = true});
        rig.continueToPlay();
        QCOMPARE(rig.form().launch().players.size(), 2);
        rig.key(Qt::Key_Escape);
        QVERIFY(!rig.texts().contains("End the Turn"));
        rig.form().cards().closeAll();
        for (; rig.screen() == "turn"; rig.play(100ms))
            rig.key(Qt::Key_Return);
        QCOMPARE(rig.screen(), "standings");
        QCOMPARE(rig.cup().heat().turns.front().merit, tetris::kBurialPoints);
    }

    static void theMirrorSwapsKeysAndThePointer() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "wrong-way");
        rig.continueToPlay();
        const QRectF well =
            static_cast<tetris::TetrisForm&>(rig.form()).view().scene().layout.stations[0].well;
        rig.point({well.right() - 2, well.center().y()});
        rig.play(500ms);
        const int column = pieceColumn(rig);
        QVERIFY(column <= 0);
        rig.key(Qt::Key_Left);
        rig.play(50ms);
        QCOMPARE(pieceColumn(rig), column + 1);
    }

    static void theHiveIsPlayedByMouseKeysOrPadAlone_data() {
        QTest::addColumn<QString>("device");
        for (const char* device : {"mouse", "keys", "pad"})
            QTest::newRow(device) << device;
    }
    static void theHiveIsPlayedByMouseKeysOrPadAlone() {
        QFETCH(QString, device);
        CupRig rig;
        VirtualPad pad;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "crossing");
        rig.continueToPlay();
        const auto& form = static_cast<hive::TimedForm&>(rig.form());
        const hive::Cell wanted = form.game().problem().answer.front().cell;
        const auto tap = [&](Qt::Key key, SDL_GameControllerButton button) {
            device == "pad" ? pad.tap(button) : rig.key(key);
            rig.play(30ms);
        };
        rig.play(30ms);
        for (int taps = 0; taps < 20 && device != "mouse"; ++taps) {
            if (const hive::Cell at = form.game().cursor(); at.row != wanted.row)
                tap(Qt::Key_Down, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
            else if (at.column < wanted.column)
                tap(Qt::Key_Right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
            else if (at.column > wanted.column)
                tap(Qt::Key_Left, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        }
        if (device == "mouse")
            rig.click(form.view().positionOf(hive::pointerAt(wanted)));
        else
            tap(Qt::Key_Space, SDL_CONTROLLER_BUTTON_A);
        rig.play(30ms);
        QCOMPARE(rig.runner()->round().result().sides.front().merit, 1);
    }

    static void aWatchedCupPlaysItselfAndSavesNothing() {
        CupRig rig;
        rig.window.watchCup(1);
        QCOMPARE(rig.cup().entrants().size(), 4U);
        QTRY_COMPARE_WITH_TIMEOUT(rig.screen(), "turn", 60'000);
        rig.finishTurn();
        QVERIFY(rig.cup().heat().turns.front().merit > 0);
        QVERIFY(!QFile::exists(QDir(rig.savedFolder()).filePath("cup.json")));
    }
};

const bool kCupEveningAdded = addSuite<CupEveningTest>("cup_evening");

} // namespace petka::test

#include "cup_evening_test.moc"
