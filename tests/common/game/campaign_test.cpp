#include "app/cli/catalog.h"
#include "app/shell/book/tables.h"
#include "common/cli/rounds.h"
#include "common/game/screens/goal_list.h"
#include "common/game/screens/stage_map.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "common/text/stage_files.h"
#include "tests/difficulty/difficulty.h"
#include "tests/support/files.h"
#include "tests/support/manual_clock.h"
#include "tests/support/rig.h"
#include "tests/support/sample_game.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace petka::test {

/// What all campaigns share. A real-time game with stages inherits the first test by being in the
/// catalog.
class CampaignTest : public QObject {
    Q_OBJECT

    static QMap<QString, Rules> campaigns() {
        QMap<QString, Rules> games = realTimeGames();
        games.removeIf([](QMap<QString, Rules>::iterator game) { return game->stages.empty(); });
        games["targets"] = sampleRules();
        return games;
    }

    /// The first stage whose own lines or extra goals the game's model refuses.
    static QString faultOf(const Rules& rules) {
        for (std::size_t index = 0; index < rules.stages.size(); ++index) {
            try {
                rules.start(rules.setupOf(stageMode(index), 1))->result();
            } catch (const StageError& error) {
                return QString::fromStdString(describe(rules.stages[index], error));
            }
        }
        return {};
    }

    static void hit(Rig& rig, int targets = 99) {
        for (; targets > 0 && rig.form().inPlay(); --targets) {
            rig.click(sampleTarget(rig.form()));
            rig.play(50ms);
        }
        rig.play(RoundRunner::kEnding + 50ms);
    }

    static int markOf(const Rig& rig, const QString& key) {
        return progress::markOf(rig.profile.values(), "targets", key);
    }

    static QStringList ticksIn(const QWidget& goals) {
        QStringList names;
        for (const QWidget* part : goals.findChildren<QWidget*>())
            names << part->accessibleName();
        names.removeAll({});
        return names;
    }

    static QStringList ticks(const Rig& rig) {
        return ticksIn(*rig.form().cards().top()->findChild<QWidget*>("goals"));
    }

    template <typename Command>
    static QList<QJsonObject> printed(Command command, const QString& arguments) {
        std::ostringstream out;
        command(arguments.split(' '), campaigns(), out);
        QList<QJsonObject> lines;
        for (const QByteArray& line : QByteArray::fromStdString(out.str()).trimmed().split('\n'))
            lines << QJsonDocument::fromJson(line).object();
        return lines;
    }

    ManualClock clock_;

private slots:
    static void theMapTicksTheGoalsThatAMarkWasEarnedWith() {
        Rig rig;
        const auto ticksAfter = [&rig](const QString& game, const StageResult& result) {
            rig.profile.change([=](ProfileValues& values) {
                progress::keepResult(values, game, findGame(game)->campaign.stages.front().key, result);
            });
            rig.open(game).showTitle();
            rig.form().showMap(0);
            QString ticks;
            for (const QWidget* part : rig.form().findChild<QWidget*>("goals")->findChildren<QWidget*>())
                if (qobject_cast<const QLabel*>(part) == nullptr)
                    ticks += part->accessibleName() == "Met" ? 'x' : '-';
            return ticks;
        };
        QCOMPARE(ticksAfter("eat", {}), "---");
        QCOMPARE(ticksAfter("eat", {true}), "x--");
        QCOMPARE(ticksAfter("eat", {true, {false, true}}), "x-x");
        QCOMPARE(ticksAfter("eat", {true}), "x-x");
        QCOMPARE(ticksAfter("eat", {true, {true, true}}), "xxx");
        QCOMPARE(ticksAfter("hive", {true, {true, true}}), "xx");
    }

    static void aPauseTicksTheGoalsThatAreReachedAndCrossesThoseThatAreLost() {
        Stage file;
        file.extraGoals = {{"gifts", ExtraGoal::Bound::AtLeast, 2}, {"hits", ExtraGoal::Bound::AtMost, 1}};
        const auto ticksAt = [stage = describeStage(file, {}, {})](int count) {
            const std::unique_ptr<QWidget> list(makeProgressList(
                homeTheme(), stage, Result::ofOneSide({}, {{"gifts", count}, {"hits", count}})));
            return ticksIn(*list);
        };
        QCOMPARE(ticksAt(1), QStringList());
        QCOMPARE(ticksAt(2), (QStringList{"Met", "Missed"}));
    }

    static void everyStageFileIsSound() {
        for (const Rules& rules : campaigns())
            QCOMPARE(faultOf(rules), "");
    }

    static void theSampleCampaignKeepsToTheDifficultyTable() {
        const Difficulty difficulty(sampleRules(), {});
        QVERIFY2(difficulty.faults().isEmpty(),
                 qPrintable(difficulty.faults().join('\n') + '\n' + difficulty.table()));
    }

    static void aCampaignThatIsTooEasyOrTooHardIsToldSo() {
        const auto faultsWith = [](const std::string& line) {
            std::vector<Stage> stages = sampleStages();
            for (Stage& stage : stages)
                stage.body.push_back({99, line});
            Rules rules = sampleRules(stages);
            rules.facts.leastCampaignMinutes = 5;
            return Difficulty(rules, {}).faults();
        };
        QCOMPARE(faultsWith("radius 900"),
                 (QStringList{"random play passes over 5% after the first chapter",
                              "it is shorter than 5 minutes", "blind play passes over 10% of stage-5",
                              "the novice does not pass 40 to 70% of the last chapter"}));
        const QStringList hard = faultsWith("milliseconds 100");
        QCOMPARE(hard.filter("the computer passes under 60%").size(), 5);
        QCOMPARE(hard.filter("the novice meets a wall").size(), 5);
        QCOMPARE(hard.filter("never gets a 5").size(), 1);
        QCOMPARE(hard.filter("no run shows a 5").size(), 5);
    }

    static void aBadStageIsNamedWithItsFileAndLine() {
        const auto faultWith = [](const char* from, const char* to) {
            const QTemporaryDir folder;
            writeFile(folder.filePath("01.txt"),
                      contentOf(PETKA_SOURCE "/tests/data/sample-stages/02-plates.txt").replace(from, to));
            try {
                return faultOf(sampleRules(readStages(folder.path())));
            } catch (const std::runtime_error& error) {
                return QString(error.what());
            }
        };
        QCOMPARE(faultWith("name.ru", "name.de"), "01.txt: line 13: a line 'name.ru:' is missing");
        QCOMPARE(faultWith("misses", "kisses"), "01.txt: line 12: this game does not count 'kisses'");
        QCOMPARE(faultWith("radius", "radish"), "01.txt: line 15: unknown word 'radish'");
    }

    static void theCommandLineListsStagesAndGivesMarks() {
        const QList<QJsonObject> stages = printed(cli::stagesCommand, "stages targets");
        QCOMPARE(stages.size(), 5);
        QCOMPARE(stages[4]["mode"].toString() + stages[4]["key"].toString(), "stage-5coins");
        QCOMPARE(stages[4]["chapter"].toInt(), 2);
        QCOMPARE(printed(cli::simulateCommand, "simulate targets --mode stage-1").first()["mark"].toInt(), 5);
        QVERIFY(!printed(cli::simulateCommand, "simulate targets --mode stage-1 --player idle")
                     .first()
                     .contains("mark"));
        QVERIFY(!printed(cli::simulateCommand, "simulate targets --mode practice").first().contains("mark"));
        const GameInfo game = sampleGame();
        QCOMPARE(game.modeIds({}), (QStringList{"practice", "stage-1", "stage-2", "stage-3"}));
        QCOMPARE(game.modeIds({}, true).last(), "stage-5");
    }

    static void anExtraGoalIsShownAsWrittenRatherThanInTheWordsOfAnother() {
        for (const auto& [goal, form] :
             {std::pair{ExtraGoal{"misses", ExtraGoal::Bound::AtMost, 2, 10}, "misses <= 2"},
              {{"misses", ExtraGoal::Bound::AtLeast, 0, 10}, "misses >= 0"},
              {{"seconds", ExtraGoal::Bound::AtLeast, 9, 10}, "seconds >= 9"}}) {
            std::vector<Stage> stages = sampleStages();
            stages[0].extraGoals[1] = goal;
            QCOMPARE(sampleGame(stages).campaign.stages[0].extraGoals[1](), form);
        }
    }

    static void aStageIsMarkedTheBestMarkIsKeptAndNextLeadsOn() {
        const GameInfo game = sampleGame();
        Rig rig;
        rig.window.openGame(game).cards().closeAll();
        QVERIFY(rig.pressNamed("choice-campaign"));
        QVERIFY(rig.texts().contains("Finish within 00:05") && rig.texts().contains("Never miss"));
        rig.key(Qt::Key_Return);
        rig.getReady();
        rig.click({1, 1});
        rig.play(50ms);
        hit(rig);
        QCOMPARE(ticks(rig), (QStringList{"Met", "Met", "Missed"}));
        QCOMPARE(markOf(rig, "barn-door"), 4);

        QVERIFY(rig.press("Again"));
        rig.playOut();
        QVERIFY(rig.texts().contains("Not this time") && !rig.texts().contains("Next"));
        QCOMPARE(markOf(rig, "barn-door"), 4);
        QTRY_VERIFY(qobject_cast<QPushButton*>(rig.window.focusWidget()));
        rig.key(Qt::Key_Return);
        hit(rig);
        QCOMPARE(markOf(rig, "barn-door"), 5);
        QCOMPARE(game.records(*game.mode("stage-1")).read(rig.household).size(), 2U);
        QVERIFY(rig.press("Next"));
        QCOMPARE(rig.form().launch().mode(), "stage-2");
    }

    static void theMapWalksByArrowsAndPlaysNoLockedStage() {
        const GameInfo game = sampleGame();
        Rig rig;
        rig.window.openGame(game).showMap();
        const auto* map = rig.form().findChild<StageMap*>();
        for (int stage = 1; stage <= 3; ++stage) {
            rig.key(Qt::Key_Right);
            QCOMPARE(map->chosen(), stage);
        }
        rig.key(Qt::Key_Return);
        QVERIFY(!rig.form().inPlay() && rig.texts().filter("Locked. ").size() == 1);
        rig.key(Qt::Key_PageDown);
        QVERIFY(rig.texts().contains("Coins"));
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.texts().contains("The Original Game"));
    }

    static void theLastStageLeadsToTheEnding() {
        const GameInfo game = sampleGame();
        Rig rig;
        rig.window.openGame(game, Launch{game.setupOf("stage-1", 0)});
        for (int stage = 0; stage < 5; ++stage) {
            hit(rig);
            QVERIFY(rig.press("Next"));
            if (stage < 4)
                rig.getReady();
        }
        QCOMPARE(rig.card(), "ending");
        QCOMPARE(rig.texts().filter("Passed: 5 / 5").filter("5.00").size(), 1);
    }

    static void marksRecordsAndASavedRoundFollowAStageThatIsMoved() {
        const QTemporaryDir folder;
        std::string left;
        {
            const GameInfo game = sampleGame();
            Rig rig("en", folder.path());
            rig.window.openGame(game, Launch{game.setupOf("stage-1", 0)});
            hit(rig);
            rig.window.openGame(game, Launch{game.setupOf("stage-2", 0)});
            hit(rig, 2);
            left = rig.state();
        }
        std::vector<Stage> moved = sampleStages();
        std::swap(moved[0], moved[2]);
        std::swap(moved[1], moved[3]);
        const GameInfo game = sampleGame(moved);
        Rig rig("en", folder.path());
        QCOMPARE((QList{game.marks(rig.profile.values()).mark(0), game.marks(rig.profile.values()).mark(2)}),
                 (QList{kNoMark, 5}));
        QCOMPARE(game.best(rig.profile, *game.mode("stage-3")), "3 points");
        rig.window.openGame(game).cards().closeAll();
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.form().launch().mode(), "stage-4");
        QCOMPARE(rig.state(), left);
    }

    static void aSavedRoundKeepsItsStageAndItsTableWhenTheStageIsReworked() {
        const QTemporaryDir folder;
        {
            const GameInfo game = sampleGame();
            Rig rig("en", folder.path());
            rig.window.openGame(game, Launch{game.setupOf("stage-1")});
            hit(rig, 1);
        }
        std::vector<Stage> reworked = sampleStages();
        reworked[0].body.push_back({99, "targets 50"});
        reworked[0].scoring = 2;
        const GameInfo game = sampleGame(reworked);
        Rig rig("en", folder.path());
        rig.window.openGame(game).cards().closeAll();
        QVERIFY(rig.press("Continue") && rig.press("Resume"));
        rig.play(RoundRunner::kCountdown + 50ms);
        hit(rig, 2);
        QCOMPARE(markOf(rig, "barn-door"), 5);
        QCOMPARE(game.best(rig.profile, *game.mode("stage-1")), "");
        QCOMPARE(tablesOf(game, rig.profile).back().title(), "The Barn Door, under the old rules");
        QVERIFY(rig.press("Again"));
        QCOMPARE(rig.form().launch().setup.scoring, 2);
    }

    static void everyExtraGoalOfACampaignHasWords() {
        for (const GameInfo& game : catalog())
            for (const StageInfo& stage : game.campaign.stages)
                for (const Text& goal : stage.extraGoals)
                    QVERIFY2(!goal().contains('='), qPrintable(game.id + ' ' + stage.key + ": " + goal()));
    }

    static void anAidedStageEarnsItsFullMarkWithASignUntilItIsEarnedWithout() {
        const GameInfo game = sampleGame();
        const QTemporaryDir folder;
        {
            Rig rig("en", folder.path());
            setAids(rig.profile, {.pacePercent = 70});
            rig.window.openGame(game, Launch{game.setupOf("stage-1", 0)});
            hit(rig, 1);
            setAids(rig.profile, {});
        }
        Rig rig("en", folder.path());
        rig.window.openGame(game).cards().closeAll();
        QVERIFY(rig.press("Continue") && rig.press("Resume"));
        rig.play(RoundRunner::kCountdown + 50ms);
        hit(rig);
        const auto aided = [&] { return progress::isAided(rig.profile.values(), game.id, "barn-door"); };
        QCOMPARE(markOf(rig, "barn-door"), 5);
        QVERIFY(aided());
        QCOMPARE(rig.form().findChild<QWidget*>("emblem")->accessibleName(), "Mark: 5, with aids");
        QVERIFY(game.records(*game.mode("stage-1")).read(rig.household).at(0).aided);

        rig.window.openGame(game, Launch{game.setupOf("stage-1", 0)});
        hit(rig);
        QVERIFY(markOf(rig, "barn-door") == 5 && !aided());
    }

    static void theComputerEarnsNoMark() {
        const GameInfo game = sampleGame();
        Rig rig;
        rig.window.openGame(game, Launch{game.setupOf("stage-1", 1), &watchedHost()});
        rig.playOut();
        QVERIFY(rig.texts().contains("Passed!"));
        QCOMPARE(markOf(rig, "barn-door"), kNoMark);
    }
};

const bool kCampaignAdded = addSuite<CampaignTest>("campaign");

} // namespace petka::test

#include "campaign_test.moc"
