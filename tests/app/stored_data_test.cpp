#include "app/shell/opening.h"
#include "common/game/info/rivalry.h"
#include "common/replay/shelf.h"
#include "common/storage/challenge_history.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "common/storage/stage_drafts.h"
#include "games/bubbles/view/shot_line.h"
#include "games/hive/model/making/generator.h"
#include "games/hive/model/making/week.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/stored_levels.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "games/tetris/view/key_repeat_settings.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/shelved.h"
#include "tests/support/write_limit.h"

#include <QSettings>

#include <filesystem>

namespace petka::test {

/// What players have stored must open in every later version. Add samples here; never change one.
class StoredDataTest : public QObject {
    Q_OBJECT

    static QByteArray copyBeforeUpgrade(const QTemporaryDir& folder) {
        const std::vector<Backup> all = backups::list(folder.path());
        const auto copy = std::ranges::find(all, Backup::Reason::Upgrade, &Backup::reason);
        return copy == all.end() ? QByteArray() : contentOf(copy->folder + "/petka.ini");
    }

    static hive::Level dailyOfFormatOne(Seed date) {
        Random random(date);
        return hive::generate({4}, random);
    }

private slots:
    static void formatOneOpensWhole_data() {
        QTest::addColumn<bool>("savedAgain");
        QTest::newRow("as released") << false;
        QTest::newRow("after a save") << true;
    }

    static void formatOneOpensWhole() {
        QFETCH(bool, savedAgain);
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(PETKA_SOURCE "/tests/data/format-1/petka.ini", folder.filePath("petka.ini")));
        if (savedAgain)
            Profile(folder.path()).change([](ProfileValues& /*values*/) {});
        Profile household(folder.path());
        QVERIFY(!household.takeDamage());
        QCOMPARE(players::all(household).size(), 1U);
        const PlayerProfile profile = players::last(household);
        const QString name = R"(Ѕвезда, "ѝ" <b>%1)";
        QCOMPARE(profile.get(settings::kPlayerName), name);
        QCOMPARE(profile.get(settings::kLanguage), "mk");
        QCOMPARE(household.get(settings::kVolume), 35);
        QVERIFY(household.get(settings::kMuted) && profile.get(settings::kReducedMotion));
        QCOMPARE(profile.get(WordSetting{"adventures/run/mode"}), "hard");
        QCOMPARE(bubbles::shotLine(profile).color().name(), "#7d3cc8");
        QCOMPARE(profile.get(tetris::kRepeatDelay), 120);
        QCOMPARE((QList{hiveMark(profile, 1), hiveMark(profile, 2), hiveMark(profile, 3)}),
                 (QList{5, 3, kNoMark}));
        QCOMPARE(hive::unfinished::attemptAt(profile, hive::Puzzle::ofCampaign(3)).hints(),
                 (hive::Hints{1, 12}));
        QCOMPARE(hive::unfinished::attemptAt(profile, hive::Puzzle::ofCampaign(3)).board().drops(),
                 (std::vector<hive::Drop>{{0, {1, 1}}}));
        QCOMPARE(KeyMap("tetris", findGame("tetris")->controls, profile).keysOf("drop"),
                 (std::vector<Key>{Qt::Key_X, Qt::Key_Return}));
        const GameInfo& game = *findGame("bubbles");
        const RecordTable table = game.records(game.lastMode(profile));
        for (const std::vector<Record>& records : {table.read(household), table.read(profile)})
            QCOMPARE(records, (std::vector<Record>{{true, 28, 12'400, 82, {2026, 12, 25}, name}}));

        const Household before = household.household();
        household.change([](ProfileValues&) {});
        QVERIFY(household.flush());
        QCOMPARE(asSaved(Profile(folder.path()).household().values()), asSaved(before.values()));
        QCOMPARE(copyBeforeUpgrade(folder), releasedProfile());
        QVERIFY(contentOf(household.path()).contains("format=3\n"));
    }

    static void formatOneStaysAsItIsUntilItsCopyCanBeKept() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), releasedProfile());
        Stored stored(folder.path());
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"petka.ini"});
        stored.household.set(settings::kVolume, 5);
        QVERIFY(!(WriteLimit(releasedProfile().size() - 1), stored.household.flush()));
        QCOMPARE(contentOf(folder.filePath("petka.ini")), releasedProfile());
        QVERIFY(stored.household.flush());
        QCOMPARE(copyBeforeUpgrade(folder), releasedProfile());
    }

    // The first release opened the level after the furthest one that was passed, whatever lay before it.
    static void noLevelThatWasOpenInFormatOneIsLocked() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"),
                  releasedProfile().replace("passed\\2=hinted", "passed\\47=hinted"));
        const MarkSheet marks = findGame("hive")->marks(Stored(folder.path()).player.values());
        QVERIFY(marks.isOpen(47) && !marks.isOpen(48));
    }

    static void levelsOfBothFormatsOpenWhole() {
        QCOMPARE(hive::levelsIn(contentOf(PETKA_SOURCE "/tests/data/level-text-1/daily-2026-12-25.txt")),
                 std::vector{dailyOfFormatOne(20261225)});
        const QString sample = contentOf(PETKA_SOURCE "/tests/data/level-text-2/all-cells.txt");
        const hive::Level level = hive::levelsIn(sample).at(0);
        QCOMPARE("format: 2\n" + hive::storedText(level), sample);
        QCOMPARE(level.comb.at({1, 1}), (hive::CellType{hive::CellKind::Chute, 4}));
    }

    static void aStreakAndAHalfSolvedDailyOfFormatOneCarryOn() {
        const QDate today = clock::today();
        const hive::Level level = dailyOfFormatOne(20261225);
        const hive::Drop made = hive::solve(level).first.front();
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), releasedProfile());
        {
            QSettings stored(folder.filePath("petka.ini"), QSettings::IniFormat);
            stored.setValue("hive/daily/" + today.addDays(-1).toString(Qt::ISODate), true);
            stored.beginGroup("hive/unfinished/daily");
            stored.setValue("level", hive::storedText(level));
            stored.setValue("mode", "daily");
            stored.setValue("drops",
                            QString("%1:%2:%3").arg(made.bee).arg(made.cell.row).arg(made.cell.column));
            stored.setValue("seconds", 75);
        }
        Rig rig("en", folder.path());
        rig.open("hive");
        QVERIFY(rig.pressNamed("choice-continue") && rig.pressNamed("choice-continue-shared"));
        QTRY_VERIFY(rig.form().inPlay());
        QCOMPARE(HivePlay::hive(rig).level().attempt().board(), hive::Board::restored(level, {made}));
        QVERIFY(HivePlay::hive(rig).level().attempt().seconds() >= 75);
        QCOMPARE(days::streak(rig.profile, today), 1);
    }

    static void formatTwoOpensWhole() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), contentOf(PETKA_SOURCE "/tests/data/format-2/petka.ini"));
        Profile household(folder.path());
        QVERIFY(!household.takeDamage());
        const std::vector<PlayerProfile> all = players::all(household);
        QCOMPARE(all.size(), 2U);
        QVERIFY(players::last(household) == all[1]);
        QCOMPARE((QStringList{all[0].name(), all[1].name()}), (QStringList{"Ана", "../Борис"}));
        QCOMPARE((QStringList{all[0].get(settings::kLanguage), all[1].get(settings::kLanguage)}),
                 (QStringList{"mk", "ru"}));
        QCOMPARE((QList{hiveMark(all[0], 1), hiveMark(all[0], 2), hiveMark(all[1], 1), all[1].face()}),
                 (QList{5, 3, 3, 6}));
        QVERIFY(aidsOf(all[1]) == Aids{.pacePercent = 70} && !aidsOf(all[0]).any());
        QCOMPARE(all[0].get(progress::total("eat", "rounds")), 2);
        const RecordTable table = findGame("eat")->records(*findGame("eat")->mode("easy"));
        QCOMPARE(table.read(household).size(), 2U);
        QCOMPARE(table.read(all[1]).at(0).score, 7);
    }

    // Both samples hold the same: what moved into data files with format 3.
    static void whatGrowsWithPlayOpensWhole_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<bool>("savedAgain");
        QTest::newRow("format 2") << "format-2-hive" << false;
        QTest::newRow("format 2, after a save") << "format-2-hive" << true;
        QTest::newRow("format 3") << "format-3" << false;
    }

    static void whatGrowsWithPlayOpensWhole() {
        QFETCH(QString, sample);
        QFETCH(bool, savedAgain);
        const QTemporaryDir folder;
        copyFolder(PETKA_SOURCE "/tests/data/" + sample, folder.path());
        if (savedAgain) {
            Profile(folder.path()).set(settings::kVolume, 5);
            QVERIFY(!contentOf(folder.filePath("petka.ini")).contains("records"));
            QVERIFY(!contentOf(folder.filePath("petka.ini")).contains("bees"));
        }
        Stored stored(folder.path());
        const PlayerProfile& ana = stored.player;
        const GameInfo& game = *findGame("hive");
        for (const QDate day : {QDate(2025, 12, 31), QDate(2026, 1, 1)}) {
            const RecordTable table = game.records(*game.mode("daily"), day);
            QCOMPARE(table.read(stored.household),
                     (std::vector<Record>{{true, 0, 1000 * day.day(), 0, day, "Ана"}}));
            QCOMPARE(table.read(ana), table.read(stored.household));
        }
        QCOMPARE(game.best(ana, *game.mode("easy")), "00:45");
        QCOMPARE(days::streak(ana, {2026, 1, 2}), 3);
        QVERIFY(hive::daily::solvedLate(ana, {2026, 1, 5}) && !hive::daily::solved(ana, {2026, 1, 5}));
        QCOMPARE(shelvedLevelsOf(ana).at(0), hive::levelsIn("bees: -\nooo").at(0));
        QCOMPARE(hive::unfinished::attemptAt(ana, hive::Puzzle::ofCampaign(3)).board().drops().size(), 1U);
        const hive::Puzzle shared =
            hive::unfinished::puzzle(ana, hive::Puzzle::Source::Shared).value_or(hive::Puzzle{});
        QCOMPARE(shared.file, hive::levelsIn("bees: -\noo\nbees: /\no\nbees: -\nooo"));
        QCOMPARE(shared.number, 2);
        QCOMPARE(hive::unfinished::attemptAt(ana, shared).seconds(), 17);
        QVERIFY(stored.household.flush() && !stored.household.takeDamage());
    }

    static void stagesOfFormatOneOpenAndKeepTheirRecords() {
        const std::vector<Stage> pack =
            parsePack(contentOf(PETKA_SOURCE "/tests/data/stage-1/pack.txt").toStdString());
        QCOMPARE(pack.size(), 9U);
        std::ranges::for_each(pack, playable);

        const QTemporaryDir folder;
        std::filesystem::copy(PETKA_SOURCE "/tests/data/format-3-workshop", folder.path().toStdString(),
                              std::filesystem::copy_options::recursive);
        Profile household(folder.path());
        const PlayerProfile ana = players::all(household).at(0);
        for (const Stage& stage : std::span(pack).first(4)) {
            const family_shelf::Entry entry =
                family_shelf::all(household, {QString::fromStdString(stage.game)}).at(0);
            QCOMPARE(entry.id, family_shelf::idOf(stage));
            QCOMPARE(entry.stage().author, "Ана");
            QCOMPARE(entry.records().read(household).at(0).name, "Вера");
        }
        QCOMPARE(stage_drafts::all(ana).size(), 4U);
        QCOMPARE(family_shelf::newsFor(ana).size(), 4U);
        QVERIFY(!household.takeDamage());
    }

    static void aMarathonOfFormatOneRanksUnderItsOwnRules() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("rounds/1"));
        writeFile(folder.filePath("rounds/1/bubbles-sample.json"),
                  contentOf(PETKA_SOURCE "/tests/data/saved-round-1/bubbles-sample.json"));
        Rig rig("en", folder.path());
        const GameInfo& game = rig.open("bubbles").info();
        QVERIFY(rig.press("Continue"));
        rig.runner()->abandon();
        const ModeInfo& marathon = *game.mode("marathon");
        QCOMPARE(game.records(marathon, {}, 1).read(rig.profile).at(0).score, 348);
        QVERIFY(game.records(marathon).read(rig.profile).empty());
    }

    static void aRoundSavedInAStageThatWasRetunedKeepsItsGoalAndItsTable() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("rounds/1"));
        writeFile(folder.filePath("rounds/1/tetris-1pzdlvfezq8zg.json"),
                  contentOf(PETKA_SOURCE "/tests/data/saved-round-2/tetris-1pzdlvfezq8zg.json"));
        Rig rig("en", folder.path());
        const GameForm& form = rig.open("tetris");
        QVERIFY(rig.press("Continue"));
        QVERIFY(form.mode().detail().endsWith("Collect 60"));
        QCOMPARE(form.launch().setup.scoring, 1);
    }

    static void theBestsThatTetrisKeptBesideItsRecordsBecomeRecords() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("petka.ini"), R"([General]
format=2
[players]
1\records\tetris\solo\1-1000="lost", 90, 5000, 0, 2026-12-01, Ana
1\tetris\statistics\best\solo=90
1\tetris\statistics\best\duel=70
1\tetris\statistics\best\pick=58
)");
        const Stored stored(folder.path());
        const GameInfo& game = *findGame("tetris");
        QCOMPARE(game.records(*game.mode("solo")).read(stored.player).size(), 1U);
        QCOMPARE(game.records(*game.mode("duel")).read(stored.player).at(0).score, 70);
        QCOMPARE(game.records(*game.mode("pick"), {}, 1).read(stored.player).at(0).score, 58);
        QVERIFY(valuesIn(stored.player.values(), "tetris/statistics/best").isEmpty());
    }

    static void anExportOfFormatTwoBringsItsReplaysAndChallenges() {
        const QTemporaryDir folder;
        Profile household(folder.path());
        moving::importInto(household, moving::readExport(PETKA_SOURCE "/tests/data/export-2/family.petka"));
        const std::vector<challenge::Standing> table = challenge::dayTable(household, {2027, 1, 2});
        QCOMPARE(table.size(), 2U);
        QCOMPARE((QList{table[0].points, table[1].points}), (QList{277, 205}));
        QCOMPARE(days::streak(table[0].player, {2027, 1, 2}), 1);
        const auto defeat = rivalry::firstDefeat(catalog(), table[0].player);
        QVERIFY(defeat && defeat->rival.player == table[1].player);
        const QString path = shelf::best(table[1].player, "bubbles-marathon-2").value_or("");
        QCOMPARE(readReplay(path).header.result.status.score, 170);
    }

    static void aSavedRoundContinues_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<QString>("file"); // the start of its name
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("steps");
        QTest::newRow("adventures") << 1 << "adventures" << 770 << 20640;
        QTest::newRow("bubbles") << 1 << "bubbles" << 348 << 18000;
        QTest::newRow("eat") << 1 << "eat" << 182 << 16800;
        QTest::newRow("tetris") << 1 << "tetris" << 70 << 21360;
        QTest::newRow("a stage for two") << 2 << "adventures" << 0 << 3904;
        QTest::newRow("Balloon Tour") << 2 << "bubbles" << 90 << 2165;
        QTest::newRow("Food Chain") << 2 << "eat" << 10 << 1537;
        QTest::newRow("Exam Session") << 2 << "tetris-1pz" << 0 << 1772;
        QTest::newRow("a rival") << 2 << "tetris-2uf" << 0 << 1476;
        QTest::newRow("Sprint") << 2 << "tetris-2z3" << 0 << 1788;
        QTest::newRow("Versus") << 2 << "tetris-hx7" << 0 << 1926;
        QTest::newRow("a checkpoint") << 3 << "adventures" << 0 << 9268;
        QTest::newRow("an own stage") << 4 << "adventures" << 0 << 336;
        QTest::newRow("an own stage from a chat") << 4 << "tetris" << 0 << 576;
        QTest::newRow("an aided stage of Four Years") << 5 << "adventures" << 0 << 483;
        QTest::newRow("an aided stage of Exam Session") << 5 << "tetris" << 0 << 1084;
        QTest::newRow("a semester") << 6 << "adventures" << 5798 << 149391;
        QTest::newRow("a daily challenge") << 7 << "bubbles-14t" << 2294 << 3868;
        QTest::newRow("a contest") << 7 << "bubbles-1oo" << 0 << 1273;
        QTest::newRow("trick shots") << 7 << "bubbles-2vc" << 1990 << 947;
        QTest::newRow("an evolution") << 7 << "eat-1aa" << 15 << 6198;
        QTest::newRow("an arena") << 7 << "eat-228" << 10 << 2772;
    }

    static void aSavedRoundContinues() {
        QFETCH(int, format);
        QFETCH(QString, file);
        QFETCH(int, score);
        QFETCH(int, steps);
        const QTemporaryDir folder;
        const QDir samples(QString(PETKA_SOURCE "/tests/data/saved-round-%1").arg(format));
        QVERIFY(QDir(folder.path()).mkpath("rounds/1"));
        for (const QString& name : samples.entryList({file + '*'}, QDir::Files))
            QVERIFY(QFile::copy(samples.filePath(name), folder.filePath("rounds/1/" + name)));
        Rig rig("en", folder.path());
        rig.open(file.section('-', 0, 0));
        QVERIFY(rig.press("Continue"));
        QCOMPARE(rig.card(), "pause");
        QCOMPARE(rig.form().status(), (Status{Outcome::Playing, score, steps}));
        rig.key(Qt::Key_Return);
        rig.play(RoundRunner::kCountdown + 100ms);
        rig.key(Qt::Key_Left);
        QVERIFY(rig.form().status().steps > steps);
    }
};

const bool kStoredDataAdded = addSuite<StoredDataTest>("stored_data");

} // namespace petka::test

#include "stored_data_test.moc"
