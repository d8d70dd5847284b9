#include "common/storage/ended_rounds.h"
#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/player_aids.h"
#include "common/storage/settings.h"
#include "common/storage/stage_drafts.h"
#include "common/text/stage_files.h"
#include "games/hive/view/puzzles/daily.h"
#include "games/hive/view/puzzles/draft.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/common/storage/home_computer.h"
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/shelved.h"

#include <QRandomGenerator>

namespace petka::test {

/// What an import keeps of both computers' progress.
class MovingTest : public QObject {
    Q_OBJECT

    static QString roundPath(const PlayerProfile& player, const QString& id) {
        return player.roundsFolder() + '/' + roundFileName("tetris", id);
    }

    static void saveRound(const PlayerProfile& player, const QString& id, int hour,
                          const QStringList& seats = {}) {
        makeFolder(player.roundsFolder());
        writeFile(roundPath(player, id),
                  savedRoundText({id, "tetris", {.mode = "duo"}, {{2026, 1, 1}, {hour, 0}}, {}, seats}));
    }

    static void endRound(const PlayerProfile& player, const QString& id, int laterRounds = 0) {
        QFile::remove(roundPath(player, id));
        player.shared().changeHousehold([id, laterRounds](Household& household) {
            ended::note(household, id, "2026-01-02");
            for (int round = 0; round < laterRounds; ++round)
                ended::note(household, QString("later-%1").arg(round), "2026-01-03");
        });
    }

    static void playAtRandom(const PlayerProfile& player, QRandomGenerator& random) {
        for (int round = random.bounded(8); round > 0; --round) {
            const StageResult result{
                true, {random.bounded(2) == 0, random.bounded(2) == 0}, random.bounded(2) == 0};
            player.change([result, stage = QString::number(random.bounded(4))](ProfileValues& values) {
                progress::keepResult(values, "eat", stage, result);
                progress::countRound(values, "eat", {}, kStepsPerSecond);
            });
            HomeComputer::addRecord(player, random.bounded(1'000'000));
            hive::daily::pass(player, {2026, 1, 1 + random.bounded(31)});
            if (random.bounded(4) == 0)
                family_shelf::add(player, hive::shelfStageOf(hive::campaignLevel(1 + random.bounded(5))));
            if (random.bounded(4) == 0)
                saveRound(player, QString::number(random.generate()), 1);
        }
    }

    /// Lists what a player has achieved, each thing with a number that an import must not lower.
    static QMap<QString, int> achievementsOf(const PlayerProfile& player) {
        QMap<QString, int> found{{"rounds", progress::roundsPlayed(player.values())}};
        for (const char* stage : {"0", "1", "2", "3"})
            found[stage] = 2 * progress::markOf(player.values(), "eat", stage) -
                           (progress::isAided(player.values(), "eat", stage) ? 1 : 0);
        for (const QVariant& record :
             valuesIn(player.file(HomeComputer::table().file()), HomeComputer::table().group()))
            ++found["record " + record.toStringList().join(' ')];
        for (int day = 1; day <= 31; ++day)
            found[QString("day %1").arg(day)] = hive::daily::solved(player, {2026, 1, day}) ? 1 : 0;
        for (const QString& key : player.file("hive-shelf").keys())
            if (key.endsWith("/level"))
                found[key] = 1;
        for (const QString& round : QDir(player.roundsFolder()).entryList({"*.json"}))
            ++found[round];
        return found;
    }

private slots:
    static void aMergeKeepsTheBestOfBothSidesAndOnlyOnce() {
        for (quint32 seed = 1; seed <= (kSanitized ? 2U : 5U); ++seed) {
            QRandomGenerator random(seed);
            HomeComputer there({"Ana", "Boris", "Vera"});
            HomeComputer here({"Goran", "Vera", "Ana"});
            // From the second move on, the two profiles share some of their history.
            for (int move = 0; move < 2; ++move) {
                QMap<QString, QMap<QString, int>> best;
                for (HomeComputer* computer : {&there, &here})
                    for (const PlayerProfile& player : players::all(computer->profile)) {
                        playAtRandom(player, random);
                        const QMap<QString, int> own = achievementsOf(player);
                        for (auto each = own.begin(); each != own.end(); ++each)
                            best[player.name()][each.key()] =
                                std::max(best[player.name()][each.key()], *each);
                    }
                const QByteArray text = there.exported();
                const auto origin = there.files();
                QVERIFY(!there.import(text) && there.files() == origin);
                here.import(text);
                Profile reloaded(here.profile.folder().path());
                QCOMPARE(players::all(reloaded).size(), 4U);
                for (const PlayerProfile& player : players::all(reloaded))
                    QCOMPARE(achievementsOf(player), best[player.name()]);
                const auto merged = here.files();
                QVERIFY(!here.import(text) && here.files() == merged);
            }
        }
    }

    static void theFirstPlayerTakesAnUnusedPlaceAndIdsAreRemapped() {
        HomeComputer there({"Ana", "Boris"});
        setAids(there["Boris"], {.pacePercent = 60});
        there["Boris"].set(WordSetting{"adventures/partner"}, there["Ana"].id());
        there["Ana"].set(WordSetting{"adventures/partner"}, there["Boris"].id());
        there["Boris"].set(settings::kLanguage, "ru");
        there["Boris"].changeFile("later", [](ProfileValues& file) { file["a/b"] = QStringList{"x", "y"}; });
        there.profile.changeHousehold([](Household& all) { all.files.edit("cups/first")["winner"] = "Ана"; });
        there.profile.set(settings::kGeometry, "wide");
        there.profile.set(settings::kVolume, 12);
        players::remember(there["Boris"]);
        saveRound(there["Boris"], "both", 1, {there["Boris"].id(), there["Ana"].id()});

        HomeComputer here;
        QVERIFY(here.import(there.exported()));
        QCOMPARE(players::all(here.profile).size(), 2U);
        QVERIFY(players::last(here.profile) == here["Boris"] && here["Boris"].id() != there["Boris"].id());
        QCOMPARE(aidsOf(here["Boris"]).pacePercent, 60);
        QCOMPARE(here["Ana"].get(WordSetting{"adventures/partner"}), here["Boris"].id());
        QCOMPARE(parseSavedRound(contentOf(roundPath(here["Boris"], "both"))).players,
                 QStringList({here["Boris"].id(), here["Ana"].id()}));
        QCOMPARE(here["Boris"].file("later")["a/b"].toStringList(), QStringList({"x", "y"}));
        QCOMPARE(here.profile.household().files.values("cups/first")["winner"], "Ана");
        QVERIFY(here.profile.get(settings::kVolume) == 12 && here.profile.get(settings::kGeometry).isEmpty());

        HomeComputer alone;
        players::last(alone.profile).set(settings::kLanguage, "mk");
        alone.import(there.exported("Boris"));
        QCOMPARE(players::all(alone.profile).size(), 1U);
        QCOMPARE(alone["Boris"].get(settings::kLanguage), "ru");
        QCOMPARE(parseSavedRound(contentOf(roundPath(alone["Boris"], "both"))).players,
                 QStringList({"1", ""}));
    }

    static void stagesAndDraftsMoveWithTheirMaker() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Boris"});
        const std::optional<family_shelf::Entry> entry =
            family_shelf::add(there["Ana"], sampleStages().front());
        const RecordTable records =
            entry.value_or(family_shelf::Entry{there["Ana"], {}, {}, {}, {}, {}}).records();
        there.profile.changeHousehold(
            records.addition({true, 5, 9000, 0, {2027, 1, 1}, "Ana"}, {there["Ana"].id()}));
        stage_drafts::keep(there["Ana"], "draft", "game: eat\n---\n");
        QVERIFY(here.import(there.exported("Ana")));
        QVERIFY(family_shelf::all(here.profile, {"adventures"}).at(0).owner == here["Ana"]);
        QCOMPARE(records.read(here.profile).size(), 1U);
        QCOMPARE(stage_drafts::all(here["Ana"]).at(0).text, "game: eat\n---\n");
    }

    static void onePlayersFileHoldsNobodyElse() {
        HomeComputer there({"Ana", "Boris"});
        HomeComputer::addRecord(there["Ana"], 10);
        HomeComputer::addRecord(there["Boris"], 20);
        QVERIFY(!there.exported("Ana").contains("Boris"));
        HomeComputer here({"ANA"});
        here.import(there.exported("Ana"));
        QCOMPARE(HomeComputer::table().read(here.profile).size(), 1U);
        QCOMPARE(HomeComputer::table().read(here.profile).front().name, "ANA");
        QCOMPARE(backups::list(here.profile.folder()).front().reason, Backup::Reason::Import);
    }

    static void twoNamelessPlayersKeepTheirOrder() {
        HomeComputer here;
        const QByteArray text = signedExport(
            QByteArray(
                "{'values':[['players/1/a','1'],['players/2/b','2']],'files':{},'rounds':{},'endedRounds':[]}")
                .replace('\'', '"'));
        QVERIFY(here.import(text) && !here.import(text));
        QCOMPARE(players::all(here.profile).front().values(), ProfileValues({{"a", "1"}}));
    }

    static void settingsStayAndGroupsAreNotMixed() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Ana"});
        const auto give = [](const PlayerProfile& player, const ProfileValues& values) {
            player.change([values](ProfileValues& own) { setAll(own, values); });
        };
        give(there["Ana"], {{"textSize", 150},
                            {"rumble", false},
                            {"keys/eat/up", "W"},
                            {"keys/eat/down", "S"},
                            {"keys/tetris/drop", "X"},
                            {"tetris/bestSprintSplits", "5 90"},
                            {"eat/marks/a", 4},
                            {"eat/goalMet/a", 2},
                            {"eat/marks/b", 5},
                            {"eat/aided/b", true}});
        give(here["Ana"], {{"textSize", 120},
                           {"keys/eat/up", "S"},
                           {"tetris/bestSprintSplits", "4 100"},
                           {"eat/marks/a", 4},
                           {"eat/goalMet/a", 1},
                           {"eat/aided/a", true},
                           {"eat/marks/b", 4},
                           {"eat/goalMet/b", 1}});
        here.import(there.exported());
        ProfileValues merged = here["Ana"].values();
        merged.remove("language");
        QCOMPARE(merged, ProfileValues({{"name", "Ana"},
                                        {"textSize", "120"},
                                        {"rumble", "false"},
                                        {"keys/eat/up", "S"},
                                        {"keys/tetris/drop", "X"},
                                        {"tetris/bestSprintSplits", "5 90"},
                                        {"eat/marks/a", "4"},
                                        {"eat/goalMet/a", "2"},
                                        {"eat/marks/b", "5"},
                                        {"eat/aided/b", "true"}}));
    }

    static void recordsUnderOneKeyAreBothKeptAndALevelCountsOnce() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Ana"});
        const auto enter = [](HomeComputer& computer, const QString& id, const Record& record) {
            computer["Ana"].changeFile(HomeComputer::table().file(), [id, record](ProfileValues& file) {
                HomeComputer::table().enter(file, RecordTable::Scope::Own, id, record);
            });
        };
        enter(there, "0-best", {.score = 50});
        enter(here, "0-best", {.score = 40});
        enter(there, "a", {.won = true, .score = 7, .date = {2026, 1, 1}});
        enter(here, "b", {.won = true, .score = 7, .date = {2026, 2, 2}});
        for (int trip = 0; trip < 2; ++trip) {
            QCOMPARE(here.import(there.exported()), trip == 0);
            QCOMPARE(there.import(here.exported()), trip == 0);
        }
        QCOMPARE(HomeComputer::table().read(here["Ana"]).size(), 3U);
        QCOMPARE(HomeComputer::table().read(there["Ana"]).size(), 3U);
    }

    static void aRoundMovesOnAndNeverComesBack() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Ana"});
        saveRound(there["Ana"], "round", 1);
        const QByteArray early = there.exported();
        QVERIFY(here.import(early));
        saveRound(here["Ana"], "round", 2);
        QVERIFY(!here.import(early) && there.import(here.exported()));
        QCOMPARE(contentOf(roundPath(there["Ana"], "round")), contentOf(roundPath(here["Ana"], "round")));
        QCOMPARE(backups::list(there.profile.folder()).front().reason, Backup::Reason::Import);

        endRound(here["Ana"], "round", 150);
        QVERIFY(!here.import(early) && there.import(here.exported()) && !there.import(early));
        QVERIFY(!QFile::exists(roundPath(here["Ana"], "round")) &&
                !QFile::exists(roundPath(there["Ana"], "round")));
    }

    static void aRoundWaitsUntilItsOwnPlayerBringsTheResult() {
        HomeComputer there({"Ana", "Boris"});
        HomeComputer here;
        saveRound(there["Boris"], "round", 1);
        here.import(there.exported());
        endRound(here["Boris"], "round");
        there.import(here.exported("Ana"));
        QVERIFY(!there.import(there.exported()) && QFile::exists(roundPath(there["Boris"], "round")));
        there.import(here.exported("Boris"));
        QVERIFY(!QFile::exists(roundPath(there["Boris"], "round")));
    }

    static void aRoundIsNotCopiedAgainAfterItsPlayerWasRenamed() {
        HomeComputer there({"Ana"});
        HomeComputer here;
        saveRound(there["Ana"], "round", 1);
        here.import(there.exported());
        QVERIFY(players::rename(here["Ana"], "Anna"));
        here.import(there.exported());
        QVERIFY(QFile::exists(roundPath(here["Anna"], "round")) &&
                !QFile::exists(roundPath(here["Ana"], "round")));
    }

    static void aChoiceOfNoAidsOutlastsAnImport() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Ana"});
        setAids(there["Ana"], {.pacePercent = 70});
        setAids(here["Ana"], {});
        here.import(there.exported());
        QCOMPARE(aidsOf(here["Ana"]), Aids{});
    }

    static void aBegunPuzzleGoesOnAndKeepsItsHints() {
        HomeComputer there({"Ana"});
        HomeComputer here({"Ana"});
        const auto begin = [](HomeComputer& computer, int level, const char* drops, int hints,
                              const char* time) {
            const QString group = QString("hive/attempts/%1/").arg(level);
            computer["Ana"].changeFile("hive-puzzles", [=](ProfileValues& file) {
                setAll(file, {{QString(group + "drops"), drops},
                              {QString(group + "hints"), hints},
                              {QString(group + "begun"), time}});
            });
        };
        passHiveLevels(here["Ana"], 1);
        begin(there, 1, "0:1:1", 0, "2026-01-02");
        begin(there, 2, "0:1:1 1:2:2", 0, "2026-01-02");
        begin(here, 2, "0:3:3", 2, "2026-01-01");
        begin(there, 3, "", 1, "2026-01-02");
        begin(here, 3, "0:3:3", 0, "2026-01-01");
        here.import(there.exported());
        QCOMPARE(valuesIn(here["Ana"].file("hive-puzzles"), "hive/attempts"),
                 ProfileValues({{"2/drops", "0:1:1 1:2:2"},
                                {"2/hints", "2"},
                                {"2/begun", "2026-01-02"},
                                {"3/drops", "0:3:3"},
                                {"3/hints", "1"},
                                {"3/begun", "2026-01-01"}}));
    }

    static void aClosedPuzzleAndItsPackStayAway() {
        HomeComputer there({"Ana"});
        const hive::Puzzle puzzle = hive::Puzzle::ofFile({hive::campaignLevel(4), hive::campaignLevel(5)});
        hive::unfinished::begin(there["Ana"], puzzle);
        const QByteArray text = there.exported();
        HomeComputer here;
        here.import(text);
        QCOMPARE(hive::unfinished::puzzle(here["Ana"], puzzle.source).value_or(hive::Puzzle()).file.size(),
                 2U);
        hive::unfinished::forget(here["Ana"], puzzle);
        QVERIFY(!here.import(text) && !hive::unfinished::anyWaits(here["Ana"]));
    }

    static void theReleasedSampleOpensWhole() {
        Rig rig;
        moving::importInto(rig.household,
                           moving::readExport(PETKA_SOURCE "/tests/data/export-1/family.petka"));
        const std::vector<PlayerProfile> all = players::all(rig.household);
        QCOMPARE(all.size(), 2U);
        QCOMPARE(all[0].name() + all[1].name(), "АнаБорис");
        QCOMPARE(hiveMark(all[0], 1), kTopMark);
        QVERIFY(!shelvedLevelsOf(all[0]).empty() && hive::unfinished::anyWaits(all[0]) &&
                hasRecords(rig.household));
        QCOMPARE(aidsOf(all[1]).pacePercent, 70);
        QCOMPARE(rig.waitingIn("tetris").size(), 1U);
    }
};

const bool kMovingAdded = addSuite<MovingTest>("moving");

} // namespace petka::test

#include "moving_test.moc"
