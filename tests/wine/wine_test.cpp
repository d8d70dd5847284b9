#include "app/cli/catalog.h"
#include "common/storage/settings.h"
#include "tests/support/files.h"
#include "tests/support/relay.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"
#include "tests/window/sound_server.h"

#include <QDirIterator>
#include <QTest>

namespace petka::test {

/// The zip and the installer of `./run windows` under Wine, with keys pressed in the Macedonian layout.
class WineTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 120'000;
    /// With no chatter, and no wish to download .NET or a browser.
    static inline const QStringList kWine{"env", "WINEDEBUG=-all",
                                          "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=", "wine"};
    static inline const QString kPackages = PETKA_BUILD "/petka-" PETKA_VERSION "-windows";

    /// Wine makes scan codes up unless the first layout is a Latin one. xdotool switches to the second for a
    /// Cyrillic key.
    Desktop desktop_{"us,mk"};
    const QDir unzipped_{desktop_.home().filePath("Игри за Ѓорѓи")};

    /// As Windows names it.
    static QString onDriveZ(const QString& path) { return "Z:" + QString(path).replace('/', '\\'); }

    Finished run(const QStringList& command) const {
        QProcess process;
        process.setProcessEnvironment(desktop_.environment());
        process.start(command.first(), command.mid(1));
        return process.waitForFinished(kPatienceMs)
                   ? Finished{process.exitCode(), process.readAllStandardOutput(),
                              process.readAllStandardError()}
                   : Finished();
    }
    Finished runUnzipped(const QString& program, const QStringList& arguments) const {
        return run(kWine + QStringList{unzipped_.filePath("Petka/" + program)} + arguments);
    }
    QStringList filesNamed(const QString& pattern) const {
        QStringList found;
        for (QDirIterator files(desktop_.home().filePath(".wine/drive_c"), {pattern}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            found << files.next();
        return found;
    }
    /// Files and folders at any depth, sorted.
    static QStringList filesUnder(const QDir& folder) {
        QStringList found;
        for (QDirIterator entries(folder.path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                                  QDirIterator::Subdirectories);
             entries.hasNext();)
            found << folder.relativeFilePath(entries.next());
        found.sort();
        return found;
    }
    bool quit() {
        desktop_.keys("ctrl+Cyrillic_lje");
        return desktop_.awaitExit();
    }
    static ProfileValues tetrisStatisticsIn(const QString& folder) {
        return valuesIn(Stored(folder).player.values(), "tetris/statistics");
    }

private slots:
    void initTestCase() {
        QCOMPARE(run(kWine + QStringList{"wineboot"}).status, 0);
        QVERIFY(unzipped_.mkpath("."));
        QCOMPARE(run({"env", "-C", unzipped_.path(), "cmake", "-E", "tar", "xf", kPackages + ".zip"}).status,
                 0);
    }
    void init() {
        QVERIFY(QDir(desktop_.profileFolder()).removeRecursively() &&
                QDir().mkpath(desktop_.profileFolder()));
        desktop_.setCommand(kWine + QStringList{unzipped_.filePath("Petka/petka.exe")});
    }
    void cleanup() { desktop_.kill(); }
    void cleanupTestCase() { run({"wineserver", "--kill"}); }

    static void theToolsPrintWhatTheyDoOnLinux_data() {
        QTest::addColumn<QString>("command");
        QStringList commands{"--help",
                             "dance",
                             "hive campaign",
                             "daily --date 2027-03-08",
                             "cup play --players computer,novice --seed 2",
                             "hive campaign --book 2",
                             QString("hive solve %1/resources/levels/hive-2.txt").arg(PETKA_SOURCE),
                             "hive generate --difficulty medium --seed 18446744073709551615 --count 5",
                             "hive generate --difficulty hard --seed 3 --count 3 --special chute,larva"};
        const QMap<QString, Rules> games = realTimeGames();
        for (const auto [game, rules] : games.asKeyValueRange()) {
            commands << "stages " + game;
            for (const auto& [mode, scoring, stage] : rules.modes)
                commands << QString("simulate %1 --mode %2 --seed 7").arg(game, mode.c_str());
        }
        for (const QFileInfo& replay : QDir(PETKA_SOURCE "/tests/data/replay-1").entryInfoList(QDir::Files))
            commands << "replay " + replay.filePath();
        for (const QString& command : commands)
            QTest::newRow(qPrintable(command)) << command;
    }
    void theToolsPrintWhatTheyDoOnLinux() {
        QFETCH(QString, command);
        const Finished expected = runProgram(PETKA_CLI, command.split(' '));
        const Finished got = runUnzipped("petka-cli.exe", command.split(' '));
        QVERIFY(!(expected.out + expected.err).isEmpty());
        QCOMPARE(got.out, expected.out);
        QCOMPARE(got.err, expected.err);
        QCOMPARE(got.status, expected.status);
    }

    void aLevelFileWithACyrillicNameIsRead() {
        const QString path = unzipped_.filePath("Саќе ѝ ё.txt");
        writeFile(path, "bees: -\r\no o o\r\n");
        const Finished solved = runUnzipped("petka-cli.exe", {"hive", "solve", onDriveZ(path)});
        QCOMPARE(solved.status, 0);
        QCOMPARE(solved.out, runProgram(PETKA_CLI, {"hive", "solve", path}).out);
        QVERIFY(desktop_.launch({"--lang", "mk", onDriveZ(path)}));
        QCOMPARE(desktop_.title(), "Кошница — Петка");
        QCOMPARE(runUnzipped("petka.exe", {"--version"}).out, "petka " PETKA_VERSION "\n");
        const Finished refused = runUnzipped("petka.exe", {"Нема.txt"});
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.err.contains("'Нема.txt'"));
    }

    void aFamilyMovesFromLinuxAndBack() {
        const QString exported = PETKA_SOURCE "/tests/data/export-2/family.petka";
        const QString again = unzipped_.filePath("Семејство.petka");
        const QTemporaryDir direct;
        const QTemporaryDir back;
        const Finished expected =
            runProgram(PETKA_CLI, {"profile", "import", exported, "--profile", direct.path()});
        QVERIFY(!expected.out.isEmpty());
        const QStringList onWindows{"--profile", onDriveZ(desktop_.profileFolder())};
        QCOMPARE(
            runUnzipped("petka-cli.exe", QStringList{"profile", "import", onDriveZ(exported)} + onWindows)
                .out,
            expected.out);
        QCOMPARE(runUnzipped("petka-cli.exe", QStringList{"profile", "export", onDriveZ(again)} + onWindows)
                     .status,
                 0);
        QCOMPARE(runProgram(PETKA_CLI, {"profile", "import", again, "--profile", back.path()}).out,
                 expected.out);
    }

    void keysGoByTheirPlaceAndAHeldOneActsOnce() {
        QVERIFY(
            desktop_.launch({"--game", "tetris", "--mode", "solo", "--player", "Ѕвезда", "--lang", "ru"}));
        desktop_.xdotool("keydown space sleep 2 keyup space");
        desktop_.keys("Cyrillic_pe");
        QTRY_VERIFY(!QDir(desktop_.profileFolder() + "/rounds/1")
                         .entryList({"tetris-*.json"})
                         .isEmpty());                    // a pause saves
        desktop_.keys("ctrl+Cyrillic_en Return ctrl+0"); // a new game, which counts the old one's pieces
        QTRY_COMPARE(desktop_.title(), "Пятёрка");
        QVERIFY(quit());
        const Stored stored(desktop_.profileFolder());
        QCOMPARE(stored.player.name(), "Ѕвезда");
        int pieces = 0;
        for (const QVariant& count : valuesIn(stored.player.values(), "tetris/statistics/pieces"))
            pieces += count.toInt();
        QCOMPARE(pieces, 1);
    }

    void aReleasedProfileIsKeptAndARoundIsSaved() {
        const QTemporaryDir onLinux;
        for (const QString& folder : {desktop_.profileFolder(), onLinux.path()})
            writeFile(folder + "/petka.ini", releasedProfile());
        for (int launch = 1; launch <= 2; ++launch) {
            QVERIFY(desktop_.launch({"--game", "adventures", "--mode", "stage-1", "--windowed"}));
            desktop_.xdotool("keydown Cyrillic_de sleep 0.5 keyup Cyrillic_de");
            QVERIFY(quit());
        }
        QVERIFY(!QDir(desktop_.profileFolder() + "/rounds/1").entryList({"adventures-*.json"}).isEmpty());
        QCOMPARE(QDir(desktop_.profileFolder()).entryList({"*damaged*", "*.new-*"}), QStringList());
        Stored stored(desktop_.profileFolder());
        QVERIFY(!stored.household.takeDamage());
        const Stored expected(onLinux.path());
        QCOMPARE(valuesIn(stored.player.values(), "hive"), valuesIn(expected.player.values(), "hive"));
        for (const auto& [file, group] :
             {std::pair{"records-bubbles", "records"}, {"hive-puzzles", "hive"}}) {
            QVERIFY(!expected.player.file(file).isEmpty());
            QCOMPARE(valuesIn(stored.player.file(file), group), valuesIn(expected.player.file(file), group));
        }
        QCOMPARE(backups::list(desktop_.profileFolder()).back().reason, Backup::Reason::Upgrade);
    }

    void aLevelHasMusicUntilMuteAndAgainAfterIt() {
        SoundServer server(desktop_.soundSocket());
        run({"wineserver", "--wait"}); // Wine looks for its sound server as it starts
        QVERIFY(desktop_.launch({"--game", "hive", "--mode", "1"}));
        QVERIFY(server.awaitSound());
        QVERIFY(std::ranges::max(server.record(3000)) > 500);
        desktop_.keys("ctrl+Cyrillic_em");
        QVERIFY(server.awaitSilence());
        desktop_.keys("ctrl+Cyrillic_em");
        QVERIFY(server.awaitSound());
        desktop_.kill();
        QCOMPARE(run({"wineserver", "--wait"}).status, 0); // which waits for petka-sound.exe too
    }

    static void aGameOfTetrisAgainstLinuxEndsTheSameOnBoth_data() {
        QTest::addColumn<bool>("windowsHosts");
        QTest::newRow("Windows hosts") << true;
        QTest::newRow("Windows joins") << false;
    }
    void aGameOfTetrisAgainstLinuxEndsTheSameOnBoth() {
        QFETCH(bool, windowsHosts);
        const QTemporaryDir guest;
        const QString place = QString("127.0.0.1:%1").arg(freePort());
        const QStringList onWindows = kWine + QStringList{unzipped_.filePath("Petka/petka.exe")};
        desktop_.setCommand(windowsHosts ? onWindows : QStringList{PETKA_PROGRAM});
        QVERIFY(desktop_.launch({"--host", place, "--pin", "4242"}));
        const QString hostsWindow = desktop_.xdotool("getactivewindow");
        desktop_.setCommand(windowsHosts ? QStringList{PETKA_PROGRAM} : onWindows);
        QVERIFY(desktop_.launchAnother({"--join", place, "--pin", "4242", "--profile", guest.path()}));
        const QString guestsWindow = desktop_.xdotool("getactivewindow");
        const auto overAfterMoreKeys = [&] {
            for (const QString& window : {hostsWindow, guestsWindow}) {
                desktop_.xdotool("windowactivate --sync " + window);
                desktop_.keys("2 Left space");
            }
            return !tetrisStatisticsIn(desktop_.profileFolder()).isEmpty();
        };
        QVERIFY(QTest::qWaitFor(overAfterMoreKeys, kPatienceMs));
        QTRY_COMPARE(tetrisStatisticsIn(guest.path()), tetrisStatisticsIn(desktop_.profileFolder()));
        desktop_.keys("ctrl+Cyrillic_lje");
        QVERIFY(desktop_.awaitExitOfAnother());
        QTRY_COMPARE(desktop_.xdotool("getactivewindow"), hostsWindow);
        QVERIFY(quit());
    }

    void anUpgradeKeepsTheProfileLeavesNothingStaleAndWaitsForEveryProgram() {
        // An earlier version, with files that this one lacks. Its petka-cli.exe waits for input.
        const QTemporaryDir earlier;
        QVERIFY(QDir(earlier.path()).mkpath("files/modules") && QDir(earlier.path()).mkpath("files/dropped"));
        for (const char* file : {"petka.exe", "modules/speaker.dll", "dropped/page.md"})
            writeFile(earlier.filePath(QString("files/") + file), "old");
        QVERIFY(QFile::copy(filesNamed("cmd.exe").value(0), earlier.filePath("files/petka-cli.exe")));
        const QString setup = earlier.filePath("earlier.exe");
        const QString maker = PETKA_SOURCE "/app/package/windows/make-installer";
        const QString icon = PETKA_BUILD "/windows/programs/app/package/windows/petka.ico";
        QCOMPARE(run({maker, earlier.filePath("files"), "1.0.0", icon, setup}).status, 0);
        QCOMPARE(run(kWine + QStringList{setup, "/S"}).status, 0);
        const QDir installed = QFileInfo(filesNamed("petka.exe").value(0)).dir();
        writeFile(installed.filePath("my level.txt"), "bees: -\no o o\n");
        const QStringList before = filesUnder(installed);
        QDir profile(installed.filePath("../../petka"));
        QVERIFY(profile.mkpath("."));
        writeFile(profile.filePath("petka.ini"), contentOf(PETKA_SOURCE "/tests/data/format-2/petka.ini"));

        const QStringList upgrade = kWine + QStringList{kPackages + "-setup.exe", "/S"};
        QProcess tool;
        tool.setProcessEnvironment(desktop_.environment());
        tool.start(kWine.first(), kWine.mid(1) << installed.filePath("petka-cli.exe"));
        QVERIFY(tool.waitForReadyRead(kPatienceMs));
        QVERIFY(run(upgrade).status > 0);
        QCOMPARE(filesUnder(installed), before);
        tool.write("exit\r\n");
        QVERIFY(tool.waitForFinished(kPatienceMs));

        QCOMPARE(run(upgrade).status, 0);
        QStringList expected = filesUnder(unzipped_.filePath("Petka")) << "my level.txt" << "uninstall.exe";
        expected.sort();
        QCOMPARE(filesUnder(installed), expected);
        QCOMPARE(filesNamed("Petka.lnk").size(), 1);

        desktop_.setCommand(kWine + QStringList{installed.filePath("petka.exe")});
        QVERIFY(desktop_.launchAnother({"--player", "Ана"}));
        QCOMPARE(desktop_.title(), "Петка");
        desktop_.keys("ctrl+Cyrillic_lje");
        QVERIFY(desktop_.awaitExitOfAnother());
        QCOMPARE(backups::list(profile.path()).back().reason, Backup::Reason::Upgrade);
        QCOMPARE(hiveMark(Stored(profile.path()).player, 1), 5);
        QVERIFY(profile.removeRecursively());
    }

    void itInstallsForOneUserAndLeavesOnlyTheProfileBehind() {
        const QStringList listed =
            kWine +
            QStringList{"reg", "query", R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Petka)"};
        const QStringList install = kWine + QStringList{kPackages + "-setup.exe", "/S"};
        QCOMPARE(run(install).status, 0);
        QCOMPARE(run(install).status, 0); // as an upgrade does
        QCOMPARE(run(listed).status, 0);
        QCOMPARE(filesNamed("Petka.lnk").size(), 1);
        const QDir installed = QFileInfo(filesNamed("petka.exe").value(0)).dir();
        QVERIFY(installed.path().endsWith("/AppData/Local/Programs/Petka"));
        // Wine does not act on one user's file types, so they can only be read back.
        const auto classKey = [this](const QString& key) {
            return run(kWine +
                       QStringList{"reg", "query", QString(R"(HKCU\Software\Classes\%1)").arg(key), "/ve"})
                .out;
        };
        const QMap<QString, QString> types{{".replay", "Petka.Replay"}, {".petka", "Petka.Progress"}};
        for (const auto [suffix, type] : types.asKeyValueRange()) {
            QVERIFY(classKey(suffix).contains(type));
            const QString command = classKey(type + R"(\shell\open\command)");
            QVERIFY(command.contains(R"(\Programs\Petka\petka.exe)") && command.contains("%1"));
        }
        for (const char* part : {"Qt", "Qt-Multimedia", "SDL2", "Open-Sans", "LGPL-3"})
            QVERIFY(contentOf(installed.filePath(QString("notices/%1.txt").arg(part))).size() > 500);

        desktop_.setCommand(kWine + QStringList{installed.filePath("petka.exe")});
        QVERIFY(desktop_.launchAnother({"--player", "Ана"}));
        QVERIFY(run(install).status != 0); // not while Petka is open
        desktop_.keys("ctrl+Cyrillic_lje");
        QVERIFY(desktop_.awaitExitOfAnother());
        run({"wineserver", "--wait"});

        writeFile(installed.filePath("my level.txt"), "bees: -\no o o\n");
        QCOMPARE(run(kWine + QStringList{installed.filePath("uninstall.exe"), "/S"}).status, 0);
        run({"wineserver", "--wait"}); // the uninstaller goes on in a copy of itself
        QCOMPARE(installed.entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"my level.txt"});
        QCOMPARE(filesNamed("Petka.lnk"), QStringList());
        QVERIFY(run(listed).status != 0);
        for (const auto [suffix, type] : types.asKeyValueRange())
            QVERIFY(!classKey(suffix).contains(type));
        const QString profile = filesNamed("petka.ini").filter("/AppData/Local/petka/petka.ini").value(0);
        QVERIFY(!profile.isEmpty());
        QCOMPARE(Stored(QFileInfo(profile).path()).player.name(), "Ана");
    }
};

const bool kWineAdded = addSuite<WineTest>("wine");

} // namespace petka::test

#include "wine_test.moc"
