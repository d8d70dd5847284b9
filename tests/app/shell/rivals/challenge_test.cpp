#include "common/storage/challenge_history.h"
#include "common/storage/days.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/restore.h"
#include "common/text/challenge.h"
#include "games/hive/view/puzzles/daily.h"
#include "tests/app/shell/rivals/family_rig.h"
#include "tests/support/inspection.h"
#include "tests/support/stored.h"

#include <QClipboard>

namespace petka::test {

class ChallengeTest : public QObject {
    Q_OBJECT

    using State = challenge::State;

    /// A Monday on which the challenge is one of Tetris.
    static constexpr int kMondayJulian = 2'461'410;
    static QDate monday() { return QDate::fromJulianDay(kMondayJulian); }

    static void setDay(QDate day, QTime time = {12, 0}) { clock::set({day, time}); }

    static Stage stageOn(QDate day) {
        return challenge::stageOn(day, findGame(challenge::gameOn(day))->rules);
    }

    static void startTry(FamilyRig& rig) {
        rig.window.goHome();
        QVERIFY(rig.pressNamed("tile-challenge") && rig.pressNamed("play"));
        rig.getReady();
    }

    static void complete(const PlayerProfile& player, QDate day, int merit) {
        player.shared().changeHousehold(challenge::completion(
            player.id(), day, {.state = State::Done, .merit = merit, .game = challenge::gameOn(day)}));
    }

    static QStringList rowsOf(const std::vector<challenge::Standing>& table) {
        QStringList rows;
        for (const challenge::Standing& row : table)
            rows << QString("%1 %2 %3").arg(row.rank + 1).arg(row.player.name()).arg(row.points);
        return rows;
    }

private slots:
    static void init() { setDay(monday()); }
    static void cleanup() { clock::set(QDateTime::currentDateTime()); }

    static void everyDayOfAYearHasAStageOfItsOwn() {
        QSet<QString> bodies;
        QSet<QString> recipes;
        const int days = kSanitized ? 28 : 365;
        for (QDate day = monday(); day < monday().addDays(days); day = day.addDays(1)) {
            const Stage stage = stageOn(day);
            const Rules& rules = findGame(challenge::gameOn(day))->rules;
            QVERIFY(rules.start(rules.setupOf(stage, 0)) && !stage.conditions.twists.empty());
            QCOMPARE(stage.text, stageOn(day).text);
            QCOMPARE(challenge::dayOf(QString::fromStdString(stage.key)), day);
            QVERIFY(challenge::gameOn(day) != challenge::gameOn(day.addDays(1)));
            QVERIFY(std::clamp(stage.conditions.measure.value_or(Measure{}).seconds, 120, 180) ==
                    stage.conditions.measure.value_or(Measure{}).seconds);
            bodies << QString::fromStdString(stage.text).section("\n---\n", 1);
            recipes << challenge::recipeOn(day);
        }
        QCOMPARE(bodies.size(), days);
        QCOMPARE(recipes.size(), QDir(":/daily").count());
    }

    static void aTargetSaysWhatItCounts() {
        const auto targetOf = [](const QString& game, Measure::Kind kind, const char* count, int target) {
            Stage stage;
            stage.conditions.measure =
                Measure{.kind = kind, .count = count, .seconds = 120, .target = target};
            return describeStage(stage, {}, findGame(game)->campaign.goalWordings).target();
        };
        const FamilyRig rig;
        QCOMPARE(targetOf("bubbles", Measure::Kind::Most, "pops", 380), "To pass: pop 380 balloons");
        QCOMPARE(targetOf("eat", Measure::Kind::Most, "points", 1), "To pass: score 1 point");
        QCOMPARE(targetOf("adventures", Measure::Kind::Most, "stations", 8), "To pass: 8");
        QCOMPARE(targetOf("eat", Measure::Kind::Quickest, "progress", 2000),
                 "To pass: " + secondsWithTenths(60));
    }

    static void theFirstTryRanksAndTheRestIsPractice() {
        FamilyRig rig;
        startTry(rig);
        rig.playFor(20s);
        const int first = rig.runner()->round().result().sides[0].merit;
        QVERIFY(first > 0 && rig.press("Practise"));
        rig.playFor(600s);
        QVERIFY(rig.runner()->round().result().sides[0].merit > first);
        QCOMPARE(challenge::dayOf(rig.ana, monday()).merit, first);
        QCOMPARE(rig.kept(rig.ana, shelf::challengeSlot(monday()).name)->header.result.sides[0].merit, first);

        rig.window.switchTo(rig.bojan);
        QVERIFY(rig.says("Ana"));
        startTry(rig);
        rig.playFor(600s);
        Stored stored(rig.savedFolder());
        QCOMPARE(rowsOf(challenge::dayTable(stored.household, monday())),
                 (QStringList{QString("1 Bojan %1").arg(rig.runner()->round().result().sides[0].merit),
                              QString("2 Ana %1").arg(first)}));
        rig.window.openChallenge();
        QVERIFY(rig.pressNamed("beat-it"));
        QVERIFY(rig.form().launch().rival && rig.form().launch().setup.mode == kOwnStage);
    }

    static void aTryThatIsLeftIsContinuedEvenAfterMidnight() {
        const QTemporaryDir folder;
        std::string state;
        {
            FamilyRig rig("en", folder.path());
            startTry(rig);
            rig.playLikeAPerson(8s);
            state = rig.state();
            rig.form().pause();
            QVERIFY(!rig.texts().contains("Again"));
            rig.start(challenge::gameOn(monday()), "stage-1");
            QVERIFY(rig.window.close());
        }
        setDay(monday().addDays(1));
        FamilyRig rig("en", folder.path());
        QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Begun);
        rig.window.openChallenge();
        QVERIFY(rig.says("Yesterday’s try is still waiting.") && rig.pressNamed("earlier"));
        QCOMPARE(rig.window.windowTitle(), "Daily Challenge — Petka");
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.state(), state);
        rig.key(Qt::Key_Return);
        rig.playFor(1s);
        QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Done);
        QCOMPARE(challenge::dayOf(rig.ana, monday().addDays(1)).state, State::Open);
        QVERIFY(
            isOneExactRound(rig.form().info().rules, rig.kept(rig.ana, shelf::challengeSlot(monday()).name)));
    }

    static void ofTwoWindowsOnlyTheTryThatBeganFirstRanks() {
        FamilyRig first;
        QVERIFY(first.pressNamed("tile-challenge") && first.pressNamed("play"));
        FamilyRig second("en", first.savedFolder());
        QVERIFY(second.pressNamed("tile-challenge") && second.pressNamed("play"));
        first.playLikeAPerson(20s);
        first.savedFolder();
        second.savedFolder();
        second.playLikeAPerson(600s);
        second.savedFolder();
        QCOMPARE(challenge::dayOf(second.ana, monday()).state, State::Begun);
        QVERIFY(!shelf::find(second.ana, shelf::challengeSlot(monday())));
        first.runner()->abandon();
        Stored stored(first.savedFolder());
        QCOMPARE(challenge::dayTable(stored.household, monday()).at(0).points,
                 first.runner()->round().result().sides[0].merit);
    }

    static void aTryThatCannotBeFoundIsGivenUpOnlyAfterAQuestion() {
        FamilyRig rig;
        challenge::begin(rig.ana, monday(), "elsewhere");
        QVERIFY(rig.pressNamed("tile-challenge") && rig.press("Continue") && rig.says("you give it up"));
        QVERIFY(!rig.form().inPlay() && rig.press("Practise"));
        QCOMPARE(rig.form().launch().setup.mode, kOwnStage);
    }

    static void pausingGivesOnlyAFewFreeLooks() {
        FamilyRig rig;
        startTry(rig);
        for (int pause = 0; pause < 8; ++pause) {
            rig.play(100ms);
            rig.form().pause();
            rig.key(Qt::Key_Return);
            rig.play(RoundRunner::kCountdown);
        }
        QVERIFY(rig.runner()->account().offClock < RoundRunner::kFreeLooks + 100ms);
    }

    static void aRestoreGivesNoNewTryAndKeepsTheStreak() {
        FamilyRig rig;
        rig.savedFolder();
        setDay(monday().addDays(1));
        complete(rig.ana, clock::today(), 5);
        const Backup backup = backups::list(rig.savedFolder()).front();
        const auto steps = restore::plan(rig.household.household(), restore::read(backup), {rig.ana.id()});
        QVERIFY(steps && restore::apply(rig.household, backup, *steps));
        QCOMPARE(challenge::dayOf(rig.ana, clock::today()).merit, 5);
        QCOMPARE(days::streak(rig.ana, clock::today()), 1);
    }

    static void aTryThatIsAbandonedCountsAsItStands() {
        FamilyRig rig;
        startTry(rig);
        rig.playLikeAPerson(20s);
        rig.runner()->abandon();
        QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Done);
        QVERIFY(!challenge::dayOf(rig.ana, monday()).passed);
    }

    static void readingTheGoalCostsNothing() {
        FamilyRig rig;
        QVERIFY(rig.pressNamed("tile-challenge") && rig.pressNamed("play"));
        rig.form().showTitle();
        QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Open);
    }

    static void aDayThatWasSeenFirstIsPractice_data() {
        QTest::addColumn<QString>("way");
        for (const char* way : {"a replay", "the computer", "a stage file"})
            QTest::newRow(way) << way;
    }

    static void aDayThatWasSeenFirstIsPractice() {
        QFETCH(QString, way);
        FamilyRig rig;
        const GameInfo& game = *findGame(challenge::gameOn(monday()));
        const Setup setup = game.rules.setupOf(stageOn(monday()), 0);
        if (way == "a replay") {
            rig.window.watch([&] { return recordRound(game.rules, setup, 1); });
            QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Open);
            QVERIFY(rig.says("only practice") && rig.press("Watch"));
        } else {
            if (way == "the computer")
                rig.window.practiseChallenge(monday(), {.setup = {}, .host = &watchedHost()});
            else
                rig.window.openGame(game, Launch{setup});
            rig.play(100ms);
            rig.runner()->abandon();
        }
        startTry(rig);
        rig.playFor(10s);
        QCOMPARE(challenge::dayOf(rig.ana, monday()).state, State::Practice);
        QVERIFY(challenge::dayTable(rig.household, monday()).empty());
    }

    static void aClockThatIsSetBackCreditsNoDayTwiceAndLosesNone() {
        FamilyRig rig;
        complete(rig.ana, monday(), 5);
        setDay(monday().addDays(1));
        complete(rig.ana, monday().addDays(1), 6);
        setDay(monday());
        rig.window.openChallenge();
        QVERIFY(rig.texts().contains("Practise"));
        complete(rig.ana, monday(), 50);
        QCOMPARE(challenge::dayOf(rig.ana, monday()).merit, 5);
        QCOMPARE(days::streak(rig.ana, monday().addDays(1)), 2);
    }

    static void thePuzzleAndTheChallengeMakeOneStreak() {
        FamilyRig rig;
        hive::daily::pass(rig.ana, monday().addDays(-2));
        complete(rig.ana, monday().addDays(-1), 0);
        hive::daily::pass(rig.ana, monday());
        complete(rig.ana, monday(), 1);
        QCOMPARE(days::streak(rig.ana, monday()), 3);
        QVERIFY(!hive::daily::solved(rig.ana, monday().addDays(-1)));
    }

    static void theWeekCountsTheBestFourDaysAndCanUseHandicaps() {
        FamilyRig rig;
        for (int day = -1; day <= 7; ++day)
            complete(rig.ana, monday().addDays(day), 200);
        for (int day = 0; day < 6; ++day)
            complete(rig.bojan, monday().addDays(day), 100 + 10 * day);
        QCOMPARE(rowsOf(challenge::weekTable(rig.household, monday().addDays(6))),
                 (QStringList{"1 Ana 400", "2 Bojan 270"}));
        const auto parOf = [&](const PlayerProfile& player, const QString& /*game*/) {
            return player == rig.ana ? 100 : 50;
        };
        const std::vector<challenge::Standing> table = challenge::weekTable(rig.household, monday(), parOf);
        QVERIFY(std::ranges::find(table, rig.bojan, &challenge::Standing::player)->points > 270);
    }

    static void theResultToPasteGivesNothingAway() {
        FamilyRig rig;
        complete(rig.ana, monday().addDays(-1), 1);
        startTry(rig);
        rig.playFor(600s);
        rig.window.openChallenge();
        QVERIFY(rig.pressNamed("copy"));
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].contains(monday().toString("dd.MM.yyyy")) && lines[1].startsWith("🟩"));
        QCOMPARE(lines[2], "🔥 2");
        QVERIFY(!lines.join(' ').contains(QString::fromStdString(stageOn(monday()).name.at("en"))));
    }

    static void anImportCarriesTheHistoryAndReplacesNoRankedTry() {
        FamilyRig rig;
        complete(rig.ana, monday(), 7);
        complete(rig.ana, monday().addDays(1), 8);
        const QTemporaryDir folder;
        Stored other(folder.path());
        players::rename(other.player, "Ana");
        complete(other.player, monday(), 3);
        challenge::begin(other.player, monday().addDays(1), "round");
        moving::importInto(other.household,
                           moving::parseExport(moving::exportText(moving::collect(rig.household))));
        QCOMPARE(challenge::dayOf(other.player, monday()).merit, 3);
        QCOMPARE(challenge::dayOf(other.player, monday().addDays(1)).merit, 8);
        QCOMPARE(days::streak(other.player, monday().addDays(1)), 2);
    }

    static void everyRecipeAndBothTablesAreTranslatedAndFit() {
        for (const QString& code : translations()) {
            FamilyRig rig(code);
            players::rename(rig.ana, "Ана");
            players::rename(rig.bojan, "Бојан");
            while (players::all(rig.household).size() < players::kMost)
                players::add(rig.household, QString("Константин %1").arg(players::freeFace(rig.household)),
                             players::freeFace(rig.household));
            rig.resize(MainWindow::kSmallest);
            const auto inspect = [&](const QString& name) {
                keepScreenshot(rig.window, "challenge-" + name + '-' + code);
                return faultsOnScreen(rig);
            };
            Random random(1);
            for (int day = 0; day < (kSanitized ? 2 : 28); ++day) {
                setDay(monday().addDays(day));
                for (const PlayerProfile& player : players::all(rig.household))
                    if (random.chance(80))
                        complete(player, clock::today(), random.below(900));
                rig.window.openChallenge();
                QCOMPARE(inspect(challenge::recipeOn(clock::today())), QStringList());
            }
            QVERIFY(rig.pressNamed("week"));
            QCOMPARE(inspect("week"), QStringList());
            rig.window.goHome();
            QCOMPARE(inspect("home"), QStringList());
        }
    }
};

const bool kChallengeAdded = addSuite<ChallengeTest>("challenge");

} // namespace petka::test

#include "challenge_test.moc"
