#include "common/storage/moving/export_file.h"
#include "common/storage/moving/import.h"
#include "common/storage/restore.h"
#include "tests/app/shell/cup/cup_rig.h"
#include "tests/app/shell/rivals/family_rig.h"
#include "tests/games/hive/view/hive_play.h"
#include "tests/support/stored.h"
#include "tests/support/write_limit.h"

namespace petka::test {

/// Which rounds leave a replay on a player's shelf, and what becomes of it there.
class KeptReplaysTest : public QObject {
    Q_OBJECT

    static const Rules& rulesOfGame(const QString& game) { return findGame(game)->forEvents().rules; }

private slots:
    static void theLastRoundAndTheBestAreKeptUnasked() {
        FamilyRig rig;
        rig.start("tetris", "sprint");
        rig.sprint(2s);
        const Status first = rig.form().status();
        rig.start("tetris", "sprint");
        rig.sprint(12s);
        const Status slower = rig.form().status();
        QVERIFY(slower.steps > first.steps);
        QCOMPARE(rig.shelfOf(rig.ana), (QStringList{"last", "tetris-sprint"}));
        QCOMPARE(rig.kept(rig.ana, "tetris-sprint")->header.result.status, first);
        QCOMPARE(rig.kept(rig.ana, "last")->header.result.status, slower);
        QCOMPARE(rig.kept(rig.ana, "last")->header.names, QStringList{"Ana"});
        QVERIFY(isOneExactRound(rulesOfGame("tetris"), rig.kept(rig.ana, "last")));
        QVERIFY(rig.shelfOf(rig.bojan).isEmpty());
    }

    static void tenBetterRecordsWithAidsDoNotCostTheBestReplayWithout() {
        FamilyRig rig;
        rig.start("tetris", "sprint");
        rig.sprint();
        const Status best = rig.form().status();
        const RecordTable table = findGame("tetris")->records(*findGame("tetris")->mode("sprint"));
        for (Record aided = table.read(rig.ana).front();
             table.readAll(rig.ana).size() <= RecordTable::kLength;) {
            aided.aided = true;
            aided.ms -= 1000;
            rig.household.changeHousehold(table.addition(aided, {rig.ana.id()}));
        }
        rig.start("tetris", "sprint");
        rig.sprint(12s);
        QCOMPARE(rig.kept(rig.ana, "tetris-sprint")->header.result.status, best);
    }

    static void theComputersRoundsAreNotKept() {
        FamilyRig rig;
        rig.start("bubbles", "stage-1", 1, true);
        rig.playOut();
        QVERIFY(rig.shelfOf(rig.ana).isEmpty());
    }

    static void aRoundThatIsPutDownAndContinuedGivesOneReplay_data() { addGameRows(true); }

    static void aRoundThatIsPutDownAndContinuedGivesOneReplay() {
        QFETCH(QString, game);
        const QTemporaryDir folder;
        for (int sitting = 0; sitting < 3; ++sitting) {
            FamilyRig rig("en", folder.path());
            if (sitting == 0) {
                rig.start(game, "stage-1");
            } else {
                rig.open(game);
                QVERIFY(rig.press("Continue"));
            }
            rig.playLikeAPerson(sitting == 1 ? 6s : 2s);
            if (sitting < 2) {
                QVERIFY(rig.window.close());
                continue;
            }
            rig.runner()->abandon();
            QVERIFY(rig.shelfOf(rig.ana).filter("unfinished").isEmpty());
            QCOMPARE(rig.kept(rig.ana, "last")->steps(), stepsInSeconds(10));
            QVERIFY(isOneExactRound(rulesOfGame(game), rig.kept(rig.ana, "last")));
        }
    }

    static void aTurnInTheCupIsKeptForWhoeverPlayedIt() {
        CupRig rig;
        rig.addFamily({"Ana", "Bojan"});
        saveCupAt(rig.household, "landslide");
        rig.continueToPlay();
        const PlayerProfile player(rig.household, rig.form().launch().players.first());
        rig.finishTurn(10s);
        rig.household.flush();
        const SharedReplay replay = replayAt(shelf::best(player, "event-tetris-landslide").value_or(""))();
        QCOMPARE(replay->header.names, QStringList{player.name()});
        QVERIFY(isOneExactRound(rulesOfGame("tetris"), replay));
    }

    static void aHiveLevelIsKeptAsItsMovesEvenAcrossSittings() {
        const QTemporaryDir folder;
        {
            Rig rig("en", folder.path());
            passHiveLevels(rig.profile, 4);
            rig.start("hive", "5");
            QTRY_VERIFY(rig.form().inPlay());
            HivePlay::drop(rig, HivePlay::puzzle(rig).solutions.first.front());
            QVERIFY(rig.window.close());
        }
        Rig rig("en", folder.path());
        rig.start("hive", "5");
        QTRY_VERIFY(rig.form().inPlay());
        const std::size_t bees = HivePlay::puzzle(rig).solutions.first.size();
        HivePlay::solve(rig);
        QTRY_VERIFY(shelf::best(rig.profile, "hive-level-5"));
        const SharedReplay replay = replayAt(shelf::best(rig.profile, "hive-level-5").value_or(""))();
        Playback playback(rulesOfGame("hive"), replay);
        std::size_t moves = 0;
        for (; !playback.atEnd(); moves += playback.input() == Input() ? 0 : 1)
            playback.step();
        QCOMPARE(moves, bees);
        QVERIFY(playback.isExact() && playback.round()->status().outcome == Outcome::Won);
    }

    static void aSlotKeepsItsBestReplayAlone() {
        const QTemporaryDir scratch;
        const QDir folder(scratch.filePath("replays"));
        for (const quint64 rank : {5, 9, 7, 9})
            QVERIFY(shelf::write(folder, {"eat-easy", rank}, QByteArray::number(rank)));
        QVERIFY(shelf::write(folder, {"eat-easy-aided", 1}, "1"));
        QCOMPARE(shelf::all(folder).size(), 2);
        QCOMPARE(contentOf(folder.filePath(shelf::Slot{"eat-easy", 9}.fileName())), "9");
        QVERIFY(shelf::write(folder, {"eat-easy", 2, true}, "2"));
        QVERIFY(!folder.exists(shelf::Slot{"eat-easy", 9}.fileName()));
    }

    static void aChallengeIsKeptForTwoWeeksAndAPinForGood() {
        FamilyRig rig;
        const QDir folder(rig.ana.replaysFolder());
        const shelf::Slot recent = shelf::challengeSlot(clock::today().addDays(-shelf::kDaysKept));
        for (const shelf::Slot& slot :
             {recent, shelf::challengeSlot(clock::today().addDays(-shelf::kDaysKept - 1)), {"pinned-a"}})
            QVERIFY(shelf::write(folder, slot, "x"));
        rig.start("tetris", "solo");
        rig.play(1s);
        rig.runner()->abandon();
        QCOMPARE(rig.shelfOf(rig.ana), (QStringList{recent.name, "last", "pinned-a"}));
    }

    static void aReplayThatCannotBeWrittenCostsNoMark() {
        FamilyRig rig;
        rig.start("eat", "stage-1");
        rig.playLikeAPerson(1s);
        rig.savedFolder();
        {
            const WriteLimit tooLittleForAReplay(8000);
            rig.playLikeAPerson(600s);
            QVERIFY(rig.shelfOf(rig.ana).isEmpty() && rig.household.flush());
        }
        QVERIFY(findGame("eat")->marks(Stored(rig.savedFolder()).player.values()).passed() == 1);
        QVERIFY(!rig.says("cannot save"));
    }

    static void anExportCarriesReplaysAndAnImportKeepsTheBetterOfEach() {
        FamilyRig rig;
        rig.start("tetris", "sprint");
        rig.sprint();
        rig.shelfOf(rig.ana);
        const QByteArray quick = moving::exportText(moving::collect(rig.household));
        const QByteArray replay = replayBytes(*rig.kept(rig.ana, "tetris-sprint"));

        const QTemporaryDir folder;
        Stored other(folder.path());
        players::rename(other.player, "Ana");
        QVERIFY(shelf::write(QDir(other.player.replaysFolder()), {"tetris-sprint", 1},
                             replayBytes(*recordRound(rulesOfGame("tetris"), {.mode = "sprint"}, 1))));
        const QByteArray slow = moving::exportText(moving::collect(other.household));
        QVERIFY(moving::importInto(other.household, moving::parseExport(quick)).changed);
        QVERIFY(!moving::importInto(other.household, moving::parseExport(quick)).changed);
        moving::importInto(other.household, moving::parseExport(slow));
        QCOMPARE(contentOf(shelf::best(other.player, "tetris-sprint").value_or("")), replay);
        QCOMPARE(shelf::all(QDir(other.player.replaysFolder())).size(), 2);

        for (const QByteArray& damaged : {quick.chopped(40), quick.left(quick.lastIndexOf('\n', -2) + 1)})
            QVERIFY_THROWS_EXCEPTION(moving::MoveError, moving::parseExport(damaged));
    }

    static void aRemovedPlayersReplaysComeBackWithThem() {
        FamilyRig rig;
        QVERIFY(shelf::write(QDir(rig.bojan.replaysFolder()), {"pinned-a"}, "x"));
        players::remove(rig.bojan);
        QVERIFY(rig.shelfOf(rig.bojan).isEmpty());
        const Backup backup = backups::list(rig.savedFolder()).front();
        const auto steps = restore::plan(rig.household.household(), restore::read(backup), {rig.bojan.id()});
        QVERIFY(steps && restore::apply(rig.household, backup, *steps));
        QCOMPARE(rig.shelfOf(players::named(rig.household, "Bojan").value_or(rig.ana)),
                 QStringList{"pinned-a"});
    }
};

const bool kKeptReplaysAdded = addSuite<KeptReplaysTest>("kept_replays");

} // namespace petka::test

#include "kept_replays_test.moc"
