#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/rig.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace petka::test {

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    static void theCupListsItsEventsAndIsPlayedBySimulatedPlayers() {
        const auto linesOf = [](const QString& arguments) {
            QList<QJsonObject> lines;
            for (const QString& line :
                 runProgram(PETKA_CLI, arguments.split(' ')).out.split('\n', Qt::SkipEmptyParts))
                lines << QJsonDocument::fromJson(line.toUtf8()).object();
            return lines;
        };
        const QList<QJsonObject> events = linesOf("cup events");
        QVERIFY(events.contains(QJsonObject{
            {"key", "chimney"}, {"game", "tetris"}, {"name", "The Chimney"}, {"seconds", 35}, {"seats", 1}}));
        const QList<QJsonObject> cups =
            linesOf("cup play --players idle,novice --seed 7 --cups 2 --no-handicap");
        QCOMPARE(cups.size(), 2);
        QCOMPARE(cups[1].keys(), (QStringList{"events", "minutes", "points", "seed", "winner"}));
        QCOMPARE(cups[1]["seed"], 8);
        QCOMPARE(cups[1]["winner"], 2);
        QCOMPARE(cups[1]["points"], (QJsonArray{6, 12}));
    }

    static void checkPlaysEachStageOfAPackOrNamesItsFault() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("pack.txt");
        const QByteArray easy =
            "format: 1\ngame: adventures\nname: \"Лесно\"\n---\nplace: canteen\ntask: leave\ndamage: 50\nmap:\n@.E\n";
        const QByteArray hard =
            "format: 1\ngame: tetris\n---\ntask: rows 50\nseconds: 10\npicker: chance\nmap:\n..........\n";
        writeFile(file, easy + hard);
        const Finished checked = runProgram(PETKA_CLI, {"check", file});
        QCOMPARE(checked.status, 0);
        QCOMPARE(QString(checked.out).replace('"', '`'),
                 "{`game`: `adventures`, `name`: `\\`Лесно\\``, `computer`: 1, `novice`: 1}\n"
                 "{`game`: `tetris`, `name`: ``, `computer`: 0, `novice`: 0}\n");
        writeFile(file, hard + QByteArray(easy).replace("@.E", "@#E"));
        const Finished refused = runProgram(PETKA_CLI, {"check", file});
        QVERIFY2(refused.status == 1 && refused.out.isEmpty() &&
                     refused.err.contains("17: the exit 'E' cannot be reached"),
                 qPrintable(refused.err));
    }

    static void aDaysChallengeIsSimulatedAndItsReplayGivesTheSameLine() {
        const QTemporaryDir folder;
        const Finished daily = runProgram(PETKA_CLI, {"daily", "--date", "2027-01-04"});
        QVERIFY(daily.status == 0 && daily.out.contains("game: tetris\n"));
        writeFile(folder.filePath("day.txt"), daily.out.toUtf8());
        const Finished played =
            runProgram(PETKA_CLI, {"simulate", "tetris", "--stage", folder.filePath("day.txt"), "--seed", "4",
                                   "--replays", folder.filePath("new")});
        const QString file = folder.filePath("new/tetris-own-stage-4.replay");
        QCOMPARE(runProgram(PETKA_CLI, {"replay", file}).out,
                 played.out.chopped(2) + R"(, "game": "tetris", "mode": "own-stage", "exact": true})" + '\n');

        writeFile(file, contentOf(file).chopped(1));
        for (const auto& [path, cause] : {std::pair{file, "cut short"},
                                          {folder.filePath("day.txt"), "not a replay"},
                                          {folder.filePath("none"), "No such file"}}) {
            const Finished refused = runProgram(PETKA_CLI, {"replay", path});
            QVERIFY(refused.status == 1 && refused.out.isEmpty() && refused.err.count('\n') == 1);
            QVERIFY2(refused.err.contains(cause), qPrintable(refused.err));
        }
    }

    static void wrongUsageGetsOneLineAndStatusTwo_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("named");
        const auto row = [](const char* program, const char* arguments, const char* named) {
            QTest::newRow(arguments) << program << named;
        };
        row(PETKA_PROGRAM, "--colour", "--fullscreen");
        row(PETKA_PROGRAM, "--game chess", "bubbles");
        row(PETKA_PROGRAM, "--game", "--game");
        row(PETKA_PROGRAM, "--game eat --mode light", "easy, medium, hard");
        row(PETKA_PROGRAM, "--mode easy", "--game");
        row(PETKA_PROGRAM, "--game eat --watch", "--mode");
        row(PETKA_PROGRAM, "--game eat --mode easy --seed -1", "whole number");
        row(PETKA_PROGRAM, "--lang de", "mk, ru, en");
        row(PETKA_PROGRAM, "--fullscreen --windowed", "one of");
        row(PETKA_PROGRAM, "--game hive --mode 4", "locked");
        row(PETKA_PROGRAM, "tetris", "no such level file");
        row(PETKA_PROGRAM, "--game eat .", "another --game");
        row(PETKA_PROGRAM, ". ..", "one level file");
        row(PETKA_PROGRAM, "--host 127.0.0.1:0", "from 1 to 65535");
        row(PETKA_PROGRAM, "--host 70000", "[ADDRESS:]PORT");
        row(PETKA_PROGRAM, "--host 127.0.0.1:9 --mode solo", "duel, duo, versus");
        row(PETKA_PROGRAM, "--host 127.0.0.1:9 --game eat", "another --game");
        row(PETKA_PROGRAM, "--host 127.0.0.1:9 --pin 12a", "digits");
        row(PETKA_PROGRAM, "--host 127.0.0.1:9 --join 127.0.0.1:9", "one of");
        row(PETKA_PROGRAM, "--join 127.0.0.1:9", "--pin");
        row(PETKA_PROGRAM, "--join 127.0.0.1 --pin 1", "ADDRESS:PORT");
        row(PETKA_PROGRAM, "--pin 1", "--host or --join");
        row(PETKA_PROGRAM, "--cup --game eat", "--game");
        row(PETKA_PROGRAM, "--cup --seed 1", "--watch");
        row(PETKA_PROGRAM, "--daily --cup", "--daily");
        row(PETKA_PROGRAM, "--daily --mode easy", "--mode");
        row(PETKA_CLI, "daily --date 2027-02-30", "YYYY-MM-DD");
        row(PETKA_CLI, "daily tomorrow", "--date");
        row(PETKA_CLI, "replay", "one FILE");
        row(PETKA_CLI, "cup", "events, play");
        row(PETKA_CLI, "cup play --players novice", "2 to 8");
        row(PETKA_CLI, "cup play --players novice,ace", "circler");
        row(PETKA_CLI, "cup play --players idle,idle --cups 0", "--cups");
        row(PETKA_CLI, "fly", "simulate");
        row(PETKA_CLI, "hive solve", "FILE");
        row(PETKA_CLI, "hive generate --difficulty evil", "easy, medium, hard");
        row(PETKA_CLI, "profile", "export, import");
        row(PETKA_CLI, "profile export", "FILE");
        row(PETKA_CLI, "profile import a b", "one FILE");
        row(PETKA_CLI, "profile import a --player Ana", "--profile");
        row(PETKA_CLI, "simulate eat", "easy");
        row(PETKA_CLI, "simulate eat --mode easy --rounds 0", "--rounds");
        row(PETKA_CLI, "simulate eat --mode easy --limit nan", "--limit");
        row(PETKA_CLI, "simulate eat --mode easy --player me", "computer, novice, random, idle");
        row(PETKA_CLI, "simulate eat --mode stage-99", "easy");
        row(PETKA_CLI, "simulate eat --mode easy --stage my.txt", "--mode and --stage");
        row(PETKA_CLI, "simulate adventures --mode easy --seats 2", "one seat");
        row(PETKA_CLI, "simulate adventures --mode resit --seats 3", "--seats");
        row(PETKA_CLI, "simulate adventures --mode resit --term 2", "no terms");
        row(PETKA_CLI, "simulate adventures --mode semester --term 12", "11");
        row(PETKA_CLI, "stages hive", "bubbles");
        row(PETKA_CLI, "stages eat tetris", "one game");
        row(PETKA_PROGRAM, "--game eat --mode stage-99", "easy");
        row(PETKA_PROGRAM, "--player=", "1 to 24");
        row(PETKA_PROGRAM, "--player abcdefghijklmnopqrstuvwxy", "1 to 24");
    }
    static void wrongUsageGetsOneLineAndStatusTwo() {
        QFETCH(QString, program);
        QFETCH(QString, named);
        const QTemporaryDir configuration;
        qputenv("XDG_CONFIG_HOME", configuration.path().toUtf8());
        const Finished finished = runProgram(program, QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(finished.status, 2);
        QCOMPARE(finished.out, "");
        QCOMPARE(finished.err.count('\n'), 1);
        QVERIFY2(finished.err.contains(named), qPrintable(finished.err));
    }

    static void helpAndVersionNeedNoDisplay() {
        for (const char* program : {PETKA_PROGRAM, PETKA_CLI}) {
            QVERIFY(runProgram(program, {"--help"}).out.startsWith("Usage"));
            QVERIFY(runProgram(program, {"--version"}).out.contains(PETKA_VERSION));
        }
    }

    static void simulatePrintsALineForEachSeed() {
        const QString idle = "simulate bubbles --mode light --seed 7 --player idle ";
        QCOMPARE(runProgram(PETKA_CLI, (idle + "--rounds 2").split(' ')).out,
                 R"({"seed": 7, "outcome": "lost", "score": 0, "seconds": 60.00})"
                 "\n"
                 R"({"seed": 8, "outcome": "lost", "score": 0, "seconds": 60.00})"
                 "\n");
        QCOMPARE(runProgram(PETKA_CLI, (idle + "--limit 1.5").split(' ')).out,
                 R"({"seed": 7, "outcome": "stopped", "score": 0, "seconds": 1.50})"
                 "\n");
    }

    static void aRunListsItsUpgradesAndTakesATermAndASecondSeat() {
        const auto lineOf = [](const QString& arguments) {
            return QJsonDocument::fromJson(
                       runProgram(PETKA_CLI, ("simulate " + arguments).split(' ')).out.toUtf8())
                .object();
        };
        const QString run = "adventures --mode semester --limit 60";
        const QJsonObject plain = lineOf(run);
        QVERIFY(plain["rooms"].toInt() >= 2 && plain["upgrades"].toArray().at(0).isString());
        QCOMPARE(lineOf(run + " --term 1 --seats 1"), plain);
        for (const char* more : {" --term 11", " --seats 2"}) {
            const QJsonObject other = lineOf(run + more);
            QVERIFY(other.contains("upgrades") && other != plain);
        }
    }

    static void watchingPlaysTheRoundThatSimulateReports_data() { addGameRows(true); }
    static void watchingPlaysTheRoundThatSimulateReports() {
        QFETCH(QString, game);
        for (const ModeInfo& info : findGame(game)->modes) {
            const QString& mode = info.id;
            Rig rig;
            rig.start(game, mode, 4, true);
            rig.play(20s, 10);
            // Hit stop takes some of those seconds from a run.
            const QString limit = QString::number(secondsIn(rig.form().status().steps));
            QVERIFY(limit.toDouble() > 16 || rig.form().status().over());
            const QString line =
                runProgram(PETKA_CLI, {"simulate", game, "--mode", mode, "--seed", "4", "--limit", limit})
                    .out;
            const QJsonObject round = QJsonDocument::fromJson(line.toUtf8()).object();
            QCOMPARE(rig.form().status().score, round["score"].toInt(-1));
            QVERIFY(std::abs(secondsIn(rig.form().status().steps) - round["seconds"].toDouble()) < 0.006);
        }
    }

    static void aStageFileSimulatesAsTheBuiltInStage_data() { addStageGameRows(); }
    static void aStageFileSimulatesAsTheBuiltInStage() {
        QFETCH(QString, game);
        const QString path =
            QDir(PETKA_SOURCE "/resources/stages/" + game).entryInfoList({"01-*"}).at(0).filePath();
        const Finished builtIn =
            runProgram(PETKA_CLI, {"simulate", game, "--mode", "stage-1", "--seed", "4"});
        QVERIFY(builtIn.out.contains("mark"));
        QCOMPARE(runProgram(PETKA_CLI, {"simulate", game, "--stage", path, "--seed", "4"}).out, builtIn.out);
    }

    static void aFaultyStageFileGetsItsLineAndCauseAndStatusOne() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("my.txt");
        for (const auto& [text, cause] :
             {std::pair{"game: tetris\n---\ntask: rows many\n", "my.txt: line 3: "},
              {"# Mine\ngame: eat\n---\n", "my.txt: line 2: this stage is for the game 'eat'"}}) {
            writeFile(path, text);
            const Finished finished = runProgram(PETKA_CLI, {"simulate", "tetris", "--stage", path});
            QCOMPARE(finished.status, 1);
            QVERIFY2(finished.out.isEmpty() && finished.err.contains(cause), qPrintable(finished.err));
        }
    }

    static void progressMovesBetweenProfiles() {
        const QTemporaryDir folder;
        const QString sample = PETKA_SOURCE "/tests/data/export-1/family.petka";
        const QString file = folder.filePath("boris");
        const auto run = [&folder](const char* profile, const QStringList& arguments) {
            return runProgram(PETKA_CLI, QStringList{"profile"} + arguments +
                                             QStringList{"--profile", folder.filePath(profile)});
        };
        QCOMPARE(run("a", {"import", sample}).out.count(R"("new": true)"), 2);
        const Finished exported = run("a", {"export", file, "--player", "борис"});
        QVERIFY(exported.status == 0 && exported.out.isEmpty() && exported.err.isEmpty());
        QCOMPARE(run("b", {"import", file}).out, R"({"name": "Борис", "new": true, "stages": 1})"
                                                 "\n");
        QCOMPARE(run("a", {"export", file, "--player", "Vera"}).status, 2);
        QCOMPARE(runProgram(PETKA_PROGRAM, {file, "--game", "hive"}).status, 2);

        writeFile(file, contentOf(sample).chopped(9));
        for (const auto& [finished, cause] :
             {std::pair{run("c", {"import", file}), "damaged or cut short"},
              {run("c", {"export", file}), "holds no profile"},
              {run("a", {"export", folder.filePath("no/folder")}), "cannot be written"}}) {
            QVERIFY(finished.status == 1 && finished.out.isEmpty() && finished.err.count('\n') == 1);
            QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
        }
        QVERIFY(!QFile::exists(folder.filePath("c")));
    }

    static void noDisplayAndNoRoomForTheOutputGetOneLineAndStatusOne() {
        const QTemporaryDir profile;
        const auto intoFullDevice = [](const QString& command) {
            return runProgram("sh", {"-c", command + " > /dev/full"});
        };
        for (const auto& [finished, cause] :
             {std::pair{runProgram(PETKA_PROGRAM, {"--profile", profile.path()}), "display"},
              {intoFullDevice("'" PETKA_CLI "' hive campaign"), "No space left"},
              {intoFullDevice("'" PETKA_CLI "' simulate eat --mode easy --limit 1"), "No space left"},
              {intoFullDevice("'" PETKA_PROGRAM "' --version"), "No space left"}}) {
            QCOMPARE(finished.status, 1);
            QCOMPARE(finished.err.count('\n'), 1);
            QVERIFY2(finished.err.contains(cause), qPrintable(finished.err));
        }
    }
};

const bool kCommandLineAdded = addSuite<CommandLineTest>("command_line");

} // namespace petka::test

#include "command_line_test.moc"
