#include "common/game/info/rivalry.h"
#include "common/game/rivals/pace_bar.h"
#include "common/game/screens/replay_buttons.h"
#include "common/storage/settings.h"
#include "tests/app/shell/rivals/family_rig.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/inspection.h"
#include "tests/support/stored.h"
#include "tests/support/waiting_cup.h"

namespace petka::test {

class RivalsTest : public QObject {
    Q_OBJECT

    /// Bojan sets a slow time in the sprint, and Ana then a better one.
    static void letAnaBeatBojan(FamilyRig& rig) {
        rig.window.switchTo(rig.bojan);
        rig.start("tetris", "sprint", 7);
        rig.sprint(15s);
        rig.window.switchTo(rig.ana);
        rig.start("tetris", "sprint", 7);
        rig.sprint(8s);
        rig.shelfOf(rig.ana);
    }

    /// Returns a replay whose progress rises by 10 every ten seconds, and its score by 100.
    static SharedReplay steadyRival() {
        Replay replay;
        for (int point = 0; point <= 10; ++point)
            replay.track.push_back(
                {0, stepsInSeconds(10 * point), 100 * point, 10 * point, 0, {10 * point, 0}});
        return std::make_shared<const Replay>(replay);
    }

private slots:
    static void aBeatenPlayerIsToldWatchesAndBeatsIt() {
        FamilyRig rig;
        letAnaBeatBojan(rig);
        rig.window.goHome();
        QVERIFY(!rig.shown("news"));
        rig.window.switchTo(rig.bojan);
        QVERIFY(rig.says("Ana is ahead of you now!") && rig.pressNamed("watch"));
        QCOMPARE(rig.window.viewer()->playback().replay().header.names, QStringList{"Ana"});
        QVERIFY(rig.pressNamed("beat-it"));
        QCOMPARE(rig.form().launch().setup.seed, 7U);
        QVERIFY(rig.says("The run to beat: Ana"));
        rig.getReady();
        rig.playLikeAPerson(20s);
        rig.play(20ms);
        const std::optional<Pace>& pace = static_cast<PaceBar*>(rig.shown("pace-bar"))->pace();
        QVERIFY(pace && pace->goesByTime() && pace->lead() > 0);
        rig.sprint();
        QVERIFY(rig.says("You did it! The run to beat: Ana"));
        const GameInfo& game = *findGame("tetris");
        QCOMPARE(game.records(*game.mode("sprint")).read(rig.household).front().name, "Bojan");
        rig.window.goHome();
        QVERIFY(!rig.shown("news"));
        rig.window.switchTo(rig.ana);
        QVERIFY(rig.says("Bojan is ahead of you now!") && rig.pressNamed("dismiss"));
        QTRY_VERIFY(!rig.shown("news"));
    }

    static void aRivalNeverTouchesTheLiveRound_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        for (const auto& [game, mode] : {std::pair{"tetris", "sprint"},
                                         {"bubbles", "marathon"},
                                         {"adventures", "stage-1"},
                                         {"eat", "stage-1"}})
            QTest::newRow(game) << game << mode;
    }

    static void aRivalNeverTouchesTheLiveRound() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        FamilyRig rig;
        const GameInfo& info = *findGame(game);
        const SharedReplay rival = recordRound(info.rules, info.setupOf(mode, 4), 8);
        rig.window.race(sourceOf(rival));
        rig.getReady();
        const std::unique_ptr<AnyRound> alone = info.rules.start(rig.form().launch().setup);
        connect(rig.runner(), &RoundRunner::stepped, [&](const Input& input) { alone->step(input); });
        for (int second = 0; second < 10; ++second) {
            rig.key(second % 3 == 0 ? Qt::Key_Left : Qt::Key_Right);
            rig.play(1s);
            rig.window.grab();
        }
        QVERIFY(rig.shown("pace-bar"));
        QCOMPARE(rig.state(), alone->state());
    }

    static void theLeadIsInPointsOrInTime() {
        Pace points(steadyRival(), Ranking::Points);
        points.follow({0, stepsInSeconds(25), 170});
        QCOMPARE(points.lead(), -30);
        QCOMPARE(points.rivalPosition(), QPointF(25, 0));

        Pace race(steadyRival(), Ranking::Speed);
        race.follow({0, stepsInSeconds(24), 0, 30});
        QCOMPARE(race.lead(), stepsInSeconds(6));
        race.follow({0, stepsInSeconds(47), 0, 30});
        QCOMPARE(race.lead(), stepsInSeconds(-7));
        race.follow({0, stepsInSeconds(101), 0, 30});
        QVERIFY(!race.rivalPosition());
    }

    static void atTheEndTheBarComparesBothFinalScores() {
        PaceBar bar;
        bar.setRival(steadyRival(), Ranking::Points, 0);
        const TrackPoint earlyEnd{0, stepsInSeconds(50), 800};
        bar.display(earlyEnd);
        QCOMPARE(bar.accessibleName(), "+300");
        bar.displayEnd(earlyEnd);
        QCOMPARE(bar.accessibleName(), "−200");
    }

    static void newsGetsItsButtonsWhenItsReplayArrives() {
        FamilyRig rig;
        letAnaBeatBojan(rig);
        const QString replays = rig.ana.replaysFolder();
        QVERIFY(QDir().rename(replays, replays + "-away"));
        rig.window.switchTo(rig.bojan);
        QVERIFY(rig.shown("news") && !rig.shown("watch"));
        QVERIFY(QDir().rename(replays + "-away", replays));
        rig.window.switchTo(rig.bojan);
        QVERIFY(rig.shown("watch"));
    }

    static void aWorseRunWithoutAidsIsNoNewsForAPlayerWithThem() {
        FamilyRig rig;
        const GameInfo& game = *findGame("bubbles");
        const RecordTable table = game.records(*game.mode("marathon"));
        const auto scores = [&](const PlayerProfile& player, int score, bool aided) {
            const Record record{
                .score = score, .ms = 9000, .date = clock::today(), .name = player.name(), .aided = aided};
            rig.household.changeHousehold(rivalry::wordOfOvertaking(
                rig.household, table, settings::beatenBy(game.id, "marathon"), record, {player.id()}));
            rig.household.changeHousehold(table.addition(record, {player.id()}));
        };
        scores(rig.ana, 1039, true);
        scores(rig.bojan, 969, false);
        QVERIFY(!rivalry::firstDefeat(catalog(), rig.ana));
        scores(rig.bojan, 1100, false);
        QVERIFY(rivalry::firstDefeat(catalog(), rig.ana));
    }

    static void losingSoonerBeatsNobody() {
        const GameInfo& tetris = *findGame("tetris");
        const SharedReplay buried =
            recordRound(tetris.rules, tetris.setupOf("sprint", 5), 600, [](AnyRound&) { return Input(); });
        Result sooner = buried->header.result;
        QCOMPARE(sooner.status.outcome, Outcome::Lost);
        sooner.status.steps /= 2;
        for (const Ranking ranking : {Ranking::Speed, Ranking::Points})
            QVERIFY(!Pace(buried, ranking).isBeatenBy(sooner));
        sooner.sides.front().score = 1;
        sooner.sides.front().entry.reset();
        QVERIFY(Pace(buried, Ranking::Speed).isBeatenBy(sooner));
    }

    static void ordinaryPlayShowsTheNextRelativeUntilTheyArePassed() {
        FamilyRig rig;
        const GameInfo& game = *findGame("bubbles");
        rig.household.changeHousehold(
            game.records(*game.mode("marathon"))
                .addition({false, 30, 9000, 50, clock::today(), "Bojan"}, {rig.bojan.id()}));
        rig.start("bubbles", "marathon");
        QCOMPARE(rig.shown("next-relative")->accessibleName(), "Bojan: 30");
        const QImage waiting = rig.shown("next-relative")->grab().toImage();
        while (rig.form().status().score <= 30)
            rig.playLikeAPerson(1s);
        rig.play(100ms);
        QVERIFY(rig.shown("next-relative")->grab().toImage() != waiting);
        rig.play(4s);
        QVERIFY(!rig.shown("next-relative"));
    }

    static void aResultAndARowOfTheBookHaveWatchAndBeatIt() {
        FamilyRig rig;
        letAnaBeatBojan(rig);
        QVERIFY(rig.press("Watch") && rig.window.viewer() != nullptr);
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.card(), "result");
        rig.window.openBook();
        QVERIFY(rig.press("Records") && rig.press("Sprint") && rig.pressNamed("beat-it"));
        QCOMPARE(rig.form().launch().rival->header.names, QStringList{"Ana"});
    }

    static void aLockedStageIsRacedButNotUnlocked() {
        FamilyRig rig;
        const GameInfo& game = *findGame("bubbles");
        const SharedReplay rival = recordRound(game.rules, game.setupOf("stage-4", 1), 600);
        rig.window.race(sourceOf(rival));
        rig.getReady();
        rig.playFor(600s);
        QCOMPARE(rig.form().status().outcome, Outcome::Won);
        QVERIFY(!hasRecords(rig.household) && game.marks(rig.ana.values()).passed() == 0);
    }

    static void aLockedTermIsRacedAsTheOpenOne() {
        FamilyRig rig;
        const GameInfo& game = *findGame("adventures");
        Setup setup = game.setupOf("semester", 1);
        setup.options[kTermOption] = 9;
        rig.window.race([&] { return recordRound(game.rules, setup, 1); });
        QCOMPARE(rig.form().launch().setup.options.at(kTermOption), 1);
    }

    static void theSeedOfAHeatInPlayCannotBeRehearsed() {
        FamilyRig rig;
        saveCupAt(rig.household, "landslide");
        const Rules& rules = findGame("tetris")->rules;
        for (const char* key : {"landslide", "chimney"}) {
            const Stage& event = *std::ranges::find(builtInEvents(), key, &Stage::key);
            rig.window.race([&] { return recordRound(rules, rules.setupOfEvent(event, 77), 1); });
            QCOMPARE(rig.form().launch().setup.seed == 77, event.key == "chimney");
        }
    }

    static void eachOfTwoEqualRecordsHasItsOwnReplay() {
        FamilyRig rig;
        const GameInfo& game = *findGame("tetris");
        for (const PlayerProfile& player : {rig.ana, rig.bojan}) {
            rig.window.switchTo(player);
            rig.start("tetris", "sprint");
            rig.sprint();
        }
        rig.shelfOf(rig.bojan);
        const RecordTable table = game.records(*game.mode("sprint"));
        QCOMPARE(table.read(rig.household).at(1).ms, table.read(rig.household).at(0).ms);
        for (const Record& record : table.read(rig.household))
            QCOMPARE(replayOfRecord(rig.household, table, record)()->header.names, QStringList{record.name});
    }

    static void aDailyPuzzleFromAFileIsRacedAsTodaysOwn() {
        FamilyRig rig;
        rig.start("hive", "daily");
        QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), HivePlay::kPatienceMs);
        HivePlay::solve(rig);
        QTRY_COMPARE(rig.card(), "result");
        rig.shelfOf(rig.ana);
        rig.window.switchTo(rig.bojan);
        rig.start("hive", "daily");
        QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), HivePlay::kPatienceMs);
        QVERIFY(rig.shown("next-relative"));
        keepScreenshot(rig.window, "rivals-hive");
        rig.form().showTitle();
        rig.window.race(replayAt(shelf::best(rig.ana, "last").value_or(""), true));
        QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), HivePlay::kPatienceMs);
        QVERIFY(HivePlay::puzzle(rig).ranked() && rig.shown("pace-bar"));
    }

    static void aHivePuzzleThatWasWatchedSetsNoTime_data() {
        QTest::addColumn<bool>("watched");
        QTest::newRow("watched") << true;
        QTest::newRow("unseen") << false;
    }

    static void aHivePuzzleThatWasWatchedSetsNoTime() {
        QFETCH(bool, watched);
        FamilyRig rig;
        const GameInfo& game = *findGame("hive");
        rig.start("hive", "easy");
        QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), HivePlay::kPatienceMs);
        const hive::Level level = HivePlay::puzzle(rig).level;
        HivePlay::solve(rig);
        QTRY_COMPARE(rig.card(), "result");
        const ReplaySource rival = sourceOf(rig.kept(rig.ana, "hive-easy"));
        rig.window.switchTo(rig.bojan);
        if (watched) {
            rig.window.watch(rival);
            QVERIFY(rig.says("It shows the solution") && rig.press("Watch") && rig.window.viewer());
        }
        rig.window.race(rival);
        QTRY_VERIFY_WITH_TIMEOUT(rig.form().inPlay(), HivePlay::kPatienceMs);
        QVERIFY(HivePlay::puzzle(rig).level == level && rig.shown("pace-bar"));
        HivePlay::solve(rig);
        QTRY_COMPARE(rig.card(), "result");
        QCOMPARE(game.records(*game.mode("easy")).read(rig.bojan).size(), watched ? 0U : 1U);
    }

    static void theRivalsScreensAreTranslatedAndFit() {
        for (const QString& code : translations()) {
            FamilyRig rig(code);
            players::rename(rig.ana, "Ана");
            players::rename(rig.bojan, "Бојан");
            rig.resize(MainWindow::kSmallest);
            const auto inspect = [&](const QString& name) {
                keepScreenshot(rig.window, "rivals-" + name + '-' + code);
                return faultsOnScreen(rig);
            };
            letAnaBeatBojan(rig);
            rig.window.switchTo(rig.bojan);
            QCOMPARE(inspect("home"), QStringList());
            QVERIFY(rig.pressNamed("beat-it"));
            rig.getReady();
            rig.playLikeAPerson(30s);
            rig.play(20ms);
            QCOMPARE(inspect("race"), QStringList());
            rig.sprint();
            QCOMPARE(inspect("result"), QStringList());
        }
    }
};

const bool kRivalsAdded = addSuite<RivalsTest>("rivals");

} // namespace petka::test

#include "rivals_test.moc"
