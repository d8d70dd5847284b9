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
#include "tests/support/exports.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/shelved.h"
#include "tests/support/write_limit.h"

#include <QDirIterator>
#include <QRandomGenerator>

namespace petka::test {

class MovingTest : public QObject {
    Q_OBJECT

    using Fault = moving::MoveError::Fault;

    /// A profile in a temporary folder, with players of these names.
    struct Computer {
        explicit Computer(const QStringList& names = {}) {
            for (const QString& name : names) {
                if (players::unused(profile))
                    players::rename(players::last(profile), name);
                else
                    players::add(profile, name, players::freeFace(profile));
            }
        }

        PlayerProfile operator[](const QString& name) {
            return players::named(profile, name).value_or(PlayerProfile(profile, "nobody"));
        }

        QByteArray exported(const QString& name = {}) {
            const QString path = folder.filePath("export");
            moving::exportTo(path, profile,
                             name.isEmpty() ? std::nullopt : std::optional((*this)[name].id()));
            return contentOf(path);
        }

        bool import(const QByteArray& text) {
            return moving::importInto(profile, moving::parseExport(text)).changed;
        }

        /// Returns every file in the folder with its content, backups included.
        QMap<QString, QByteArray> files() {
            profile.flush();
            QMap<QString, QByteArray> found;
            for (QDirIterator file(profile.folder().path(), QDir::Files, QDirIterator::Subdirectories);
                 file.hasNext();) {
                const QString path = file.next();
                found[path] = contentOf(path);
            }
            return found;
        }

        QTemporaryDir folder;
        Profile profile{folder.filePath("profile")};
    };

    static RecordTable table() { return {"eat", "easy", Ranking::Points}; }

    static void addRecord(const PlayerProfile& player, int score) {
        player.shared().changeHousehold(
            table().addition({true, score, 1000 + score, 0, {2026, 1, 1}, player.name()}, {player.id()}));
    }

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

    static std::optional<Fault> faultOf(const std::function<void()>& move) {
        try {
            move();
            return {};
        } catch (const moving::MoveError& error) {
            return error.fault();
        }
    }

    /// Returns a small export with these additions to its JSON, in which `'` stands for a double quote.
    static QByteArray crafted(const QByteArray& values, const QByteArray& files = {},
                              const QByteArray& rounds = {}) {
        QByteArray body = "{'values':[['players/1/name','Eva']" + values + "],'files':{" + files +
                          "},'rounds':{" + rounds + "},'endedRounds':[]}";
        return signedExport(body.replace('\'', '"'));
    }

    static void playAtRandom(const PlayerProfile& player, QRandomGenerator& random) {
        for (int round = random.bounded(8); round > 0; --round) {
            const StageResult result{
                true, {random.bounded(2) == 0, random.bounded(2) == 0}, random.bounded(2) == 0};
            player.change([result, stage = QString::number(random.bounded(4))](ProfileValues& values) {
                progress::keepResult(values, "eat", stage, result);
                progress::countRound(values, "eat", {}, kStepsPerSecond);
            });
            addRecord(player, random.bounded(1'000'000));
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
        for (const QVariant& record : valuesIn(player.file(table().file()), table().group()))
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
            Computer there({"Ana", "Boris", "Vera"});
            Computer here({"Goran", "Vera", "Ana"});
            // From the second move on, the two profiles share some of their history.
            for (int move = 0; move < 2; ++move) {
                QMap<QString, QMap<QString, int>> best;
                for (Computer* computer : {&there, &here})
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
        Computer there({"Ana", "Boris"});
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

        Computer here;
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

        Computer alone;
        players::last(alone.profile).set(settings::kLanguage, "mk");
        alone.import(there.exported("Boris"));
        QCOMPARE(players::all(alone.profile).size(), 1U);
        QCOMPARE(alone["Boris"].get(settings::kLanguage), "ru");
        QCOMPARE(parseSavedRound(contentOf(roundPath(alone["Boris"], "both"))).players,
                 QStringList({"1", ""}));
    }

    static void stagesAndDraftsMoveWithTheirMaker() {
        Computer there({"Ana"});
        Computer here({"Boris"});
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
        Computer there({"Ana", "Boris"});
        addRecord(there["Ana"], 10);
        addRecord(there["Boris"], 20);
        QVERIFY(!there.exported("Ana").contains("Boris"));
        Computer here({"ANA"});
        here.import(there.exported("Ana"));
        QCOMPARE(table().read(here.profile).size(), 1U);
        QCOMPARE(table().read(here.profile).front().name, "ANA");
        QCOMPARE(backups::list(here.profile.folder()).front().reason, Backup::Reason::Import);
    }

    static void twoNamelessPlayersKeepTheirOrder() {
        Computer here;
        const QByteArray text = signedExport(
            QByteArray(
                "{'values':[['players/1/a','1'],['players/2/b','2']],'files':{},'rounds':{},'endedRounds':[]}")
                .replace('\'', '"'));
        QVERIFY(here.import(text) && !here.import(text));
        QCOMPARE(players::all(here.profile).front().values(), ProfileValues({{"a", "1"}}));
    }

    static void settingsStayAndGroupsAreNotMixed() {
        Computer there({"Ana"});
        Computer here({"Ana"});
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
        Computer there({"Ana"});
        Computer here({"Ana"});
        const auto enter = [](Computer& computer, const QString& id, const Record& record) {
            computer["Ana"].changeFile(table().file(), [id, record](ProfileValues& file) {
                table().enter(file, RecordTable::Scope::Own, id, record);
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
        QCOMPARE(table().read(here["Ana"]).size(), 3U);
        QCOMPARE(table().read(there["Ana"]).size(), 3U);
    }

    static void aRoundMovesOnAndNeverComesBack() {
        Computer there({"Ana"});
        Computer here({"Ana"});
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
        Computer there({"Ana", "Boris"});
        Computer here;
        saveRound(there["Boris"], "round", 1);
        here.import(there.exported());
        endRound(here["Boris"], "round");
        there.import(here.exported("Ana"));
        QVERIFY(!there.import(there.exported()) && QFile::exists(roundPath(there["Boris"], "round")));
        there.import(here.exported("Boris"));
        QVERIFY(!QFile::exists(roundPath(there["Boris"], "round")));
    }

    static void aRoundIsNotCopiedAgainAfterItsPlayerWasRenamed() {
        Computer there({"Ana"});
        Computer here;
        saveRound(there["Ana"], "round", 1);
        here.import(there.exported());
        QVERIFY(players::rename(here["Ana"], "Anna"));
        here.import(there.exported());
        QVERIFY(QFile::exists(roundPath(here["Anna"], "round")) &&
                !QFile::exists(roundPath(here["Ana"], "round")));
    }

    static void aChoiceOfNoAidsOutlastsAnImport() {
        Computer there({"Ana"});
        Computer here({"Ana"});
        setAids(there["Ana"], {.pacePercent = 70});
        setAids(here["Ana"], {});
        here.import(there.exported());
        QCOMPARE(aidsOf(here["Ana"]), Aids{});
    }

    static void aBegunPuzzleGoesOnAndKeepsItsHints() {
        Computer there({"Ana"});
        Computer here({"Ana"});
        const auto begin = [](Computer& computer, int level, const char* drops, int hints, const char* time) {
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
        Computer there({"Ana"});
        const hive::Puzzle puzzle = hive::Puzzle::ofFile({hive::campaignLevel(4), hive::campaignLevel(5)});
        hive::unfinished::begin(there["Ana"], puzzle);
        const QByteArray text = there.exported();
        Computer here;
        here.import(text);
        QCOMPARE(hive::unfinished::puzzle(here["Ana"], puzzle.source).value_or(hive::Puzzle()).file.size(),
                 2U);
        hive::unfinished::forget(here["Ana"], puzzle);
        QVERIFY(!here.import(text) && !hive::unfinished::anyWaits(here["Ana"]));
    }

    static void aNinthPlayerHasToBeLeftOut() {
        Computer here({"A", "B", "C", "D", "E", "F", "G"});
        Computer there({"Ana", "Boris", "G"});
        moving::Bundle bundle = moving::parseExport(there.exported());
        const auto before = here.files();
        QCOMPARE(moving::planImport(here.profile, bundle).surplus, 1);
        QVERIFY(faultOf([&] { moving::importInto(here.profile, bundle); }) == Fault::NoRoom);
        QVERIFY(here.files() == before);
        bundle.leaveOut(there["Ana"].id());
        moving::importInto(here.profile, bundle);
        QVERIFY(here["Boris"].exists() && !here["Ana"].exists());
    }

    static void everyCutAndChangedByteIsNoticed() {
        Computer there({"Ana"});
        addRecord(there["Ana"], 10);
        const QByteArray text = there.exported().trimmed();
        for (qsizetype index = 0; index < text.size(); ++index) {
            QByteArray changed = text;
            changed[index] = static_cast<char>(changed[index] ^ 1);
            QVERIFY(faultOf([&] { moving::parseExport(changed); }));
            QVERIFY(faultOf([&] { moving::parseExport(text.left(index)); }));
        }
        QVERIFY(!there.import("\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n") + "\r\n\r\n"));
    }

    static void aBadFileIsRefusedByItsFault() {
        const QByteArray good = crafted({});
        QVERIFY(!faultOf([&] { moving::parseExport(good); }));
        std::vector<std::pair<QByteArray, Fault>> cases{
            {"format: 1\ngame: eat\n", Fault::NotProgress},
            {QByteArray(good).replace(":1,", ":3,"), Fault::TooNew},
            {good + QByteArray(moving::kLargestExportBytes, 'x'), Fault::TooLarge},
            {signedExport(QByteArray(100'000, '[')), Fault::Damaged},
            {crafted(",['a//b','1']"), Fault::Damaged},
            {crafted(",['a',1]"), Fault::Damaged},
            {crafted({}, {}, "'1':['{\\'format\\':99}']"), Fault::TooNew},
            {crafted({}, {}, "'../..':[]"), Fault::Damaged}};
        for (const char* name :
             {"../x", "/x", "players/1/../../../x", "..\\\\x", "C:x", "nul", "Com1/x", "x\\n", ""})
            cases.emplace_back(crafted({}, '"' + QByteArray(name) + "':[['a','1']]"), Fault::Damaged);
        const QByteArray round = savedRoundText({"id", "../x", {}, QDateTime::currentDateTime()}).trimmed();
        cases.emplace_back(crafted({}, {}, "'1':['" + QByteArray(round).replace('"', "\\'") + "']"),
                           Fault::Damaged);
        for (const auto& each : cases)
            QVERIFY2(faultOf([&] { moving::parseExport(each.first); }) == each.second, each.first.left(300));
    }

    static void anImportThatCannotBeSavedChangesNothing() {
        Computer here({"Ana"});
        const auto before = here.files();
        const QByteArray huge = crafted(",['players/1/x','" + QByteArray(5'000'000, 'x') + "']");
        QVERIFY(faultOf([&] { here.import(huge); }) == Fault::NotSaved);
        QVERIFY(here.profile.flush() && !here["Eva"].exists() && here.files() == before);
    }

    static void aFailedExportLeavesItsTarget() {
        Computer there({"Ana"});
        const QByteArray earlier = there.exported();
        passHiveLevels(there["Ana"], 50);
        const auto before = there.files();
        std::optional<Fault> fault;
        {
            const WriteLimit limit(500);
            fault = faultOf([&] { there.exported(); });
        }
        QVERIFY(fault == Fault::NotSaved && contentOf(there.folder.filePath("export")) == earlier);
        QVERIFY(faultOf([&] { moving::exportTo(there.profile.path(), there.profile); }) ==
                Fault::ProfileFile);
        QVERIFY(there.files() == before);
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
