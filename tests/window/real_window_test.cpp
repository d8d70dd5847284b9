#include "common/storage/settings.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/solver.h"
#include "games/hive/view/hive_form.h"
#include "games/hive/view/puzzles/unfinished.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"
#include "tests/support/waiting_cup.h"
#include "tests/window/desktop.h"

namespace petka::test {

/// The real program in a real window, with mk as the only keyboard layout.
class RealWindowTest : public QObject {
    Q_OBJECT

    // X key codes.
    static inline const QString kCtrl = "37+";
    static inline const QString kEnter = "36 ";
    static inline const QString kEscape = "09 "; // xdotool would take a bare 9 for the digit
    static inline const QString kRight = "114 ";
    static inline const QString kDown = "116 ";
    static constexpr QSize kFirstSize{1160,
                                      680}; ///< The window at the first start, on the screen of 1366 x 768.
    static inline const QString kF10 = "76 ";

    /// Takes the bee, and walks from the comb's first cell to the drop's.
    static QString keysFor(const hive::CellSet& comb, hive::Drop drop) {
        const QString left = "113 ";
        QString keys = QString("%1 ").arg(10 + drop.bee) + QString("111 ").repeated(8);
        keys += kDown.repeated(drop.cell.row) + left.repeated(10);
        for (const hive::Cell cell : comb)
            if (cell.row == drop.cell.row && cell.column < drop.cell.column)
                keys += kRight;
        return keys + "65";
    }

private slots:
    static void theWindowFitsTheScreenAtAnyScale_data() {
        QTest::addColumn<QString>("setting");
        for (const char* setting : {"QT_SCALE_FACTOR=1.5", "QT_SCALE_FACTOR=2", "QT_FONT_DPI=144"})
            QTest::newRow(setting) << setting;
    }

    static void theWindowFitsTheScreenAtAnyScale() {
        QFETCH(QString, setting);
        const QRect screen(0, 0, 1366, 768);
        Desktop desktop;
        desktop.setCommand({"env", setting, PETKA_PROGRAM});
        QVERIFY(desktop.launch());
        QTRY_VERIFY(screen.contains(desktop.geometry()));
        desktop.keys("95"); // F11
        QTRY_COMPARE(desktop.geometry(), screen);
    }

    static void hiveProgressSurvivesAKill() {
        // A window of the same size in this process says where things are.
        Rig twin;
        twin.resize(kFirstSize);
        const hive::BoardView& board = twin.start<hive::HiveForm>("hive").level().board();
        const auto inWindow = [&](QPointF world) {
            return board.mapTo(&twin.window, board.viewport().toWidget(world).toPoint());
        };

        Desktop desktop;
        const auto markOf = [&](int level) {
            return hiveMark(Stored(desktop.profileFolder()).player, level);
        };
        QVERIFY(desktop.launch({"--game", "hive"}));
        desktop.keys(kEnter.repeated(4).trimmed()); // How to play, the map, and two pages of the story
        for (const hive::Drop drop : hive::solve(hive::campaignLevel(1)).first) {
            desktop.click(inWindow(hive::BoardPainter::trayPosition(drop.bee)));
            desktop.click(inWindow(board.geometry().centreOf(drop.cell)));
        }
        QTRY_COMPARE(markOf(1), 5);
        desktop.keys(kCtrl + "57 " + kEnter.trimmed());
        for (const hive::Drop drop : hive::solve(hive::campaignLevel(2)).first)
            desktop.keys(keysFor(hive::campaignLevel(2).comb.cells(), drop));
        QTRY_COMPARE(markOf(2), 5);
        desktop.kill();
        QCOMPARE(desktop.output(), "");

        QVERIFY(desktop.launch({"--game", "hive", "--mode", "5"}));
        QCOMPARE(
            runProgram(PETKA_PROGRAM, {"--profile", desktop.profileFolder(), "--game", "hive", "--mode", "6"})
                .status,
            2);
    }
    static void aTurnOfTheCupGoesOnAfterAKill() {
        Desktop desktop;
        {
            Profile family(desktop.profileFolder());
            players::add(family, "Ana", 1);
            saveCupAt(family, "gallery");
        }
        const auto savedSteps = [&] {
            const std::optional<SavedRound> turn =
                parseSavedCup(contentOf(desktop.profileFolder() + "/cup.json")).turn;
            return turn ? findGame("bubbles")->rules.start(turn->setup)->status().steps : -1;
        };
        QVERIFY(desktop.launch({"--cup"}));
        desktop.keys(kEnter.repeated(3).trimmed()); // Continue, Next, Start
        QTRY_VERIFY_WITH_TIMEOUT(savedSteps() >= stepsInSeconds(2), 30'000);
        desktop.kill();
        const int steps = savedSteps();

        QVERIFY(desktop.launch());
        desktop.keys(kCtrl + "15 " + kEnter.repeated(2).trimmed());
        QTRY_VERIFY_WITH_TIMEOUT(savedSteps() != steps, 30'000);
        QVERIFY(savedSteps() > steps);
        QCOMPARE(desktop.output(), "");
    }

    static void aLevelFromTheEditorIsSolvedInAnotherProfile() {
        const QString space = "65 ";
        Desktop desktop;
        QVERIFY(desktop.launch({"--game", "hive"}));
        // Out of How to play, the last tile of the top row, its help; three cells in a row, the first bee,
        // and Ctrl+C.
        desktop.keys(kEscape + kRight.repeated(3) + kEnter + kEnter + space + kRight + space + kRight +
                     space + "10 " + kCtrl + "54");
        const QTemporaryDir other;
        QVERIFY(desktop.launchAnother({"--profile", other.path(), "--game", "hive"}));
        desktop.keys(kEscape + kCtrl + "55");
        const auto begun = [&] {
            return hive::unfinished::puzzle(Stored(other.path()).player, hive::Puzzle::Source::Shared);
        };
        // A level is kept from its opening until it is solved.
        QTRY_VERIFY(begun().has_value());
        QCOMPARE(QString::fromStdString(hive::levelText(begun().value_or(hive::Puzzle{}).level)),
                 "bees: -\n. . .\n o o o\n");
        desktop.keys("10 65");
        QTRY_VERIFY(!begun());
    }

    static void theKeysStillWorkAfterAFileIsReplaced() {
        Desktop desktop;
        const QString path = desktop.home().filePath("1.txt");
        writeFile(path, "old");
        QVERIFY(desktop.launch({"--game", "hive", "--mode", "1"}));
        desktop.keys(kCtrl + "39");
        QTRY_COMPARE(desktop.title(), "Save Level");
        desktop.keys("10 " + kEnter.trimmed());
        desktop.keys("23 " + kEnter.trimmed()); // from Cancel to Replace
        QTRY_VERIFY(contentOf(path).contains("bees:"));
        QTRY_COMPARE(desktop.title(), "The Hive — Petka");
        desktop.keys(kCtrl + "19");
        QTRY_COMPARE(desktop.title(), "Petka");
    }

    static void aReleasedRunContinuesAndTakesTheFullScreen() {
        Desktop desktop;
        QVERIFY(QDir().mkpath(desktop.profileFolder()));
        writeFile(desktop.profileFolder() + "/petka.ini",
                  releasedProfile().replace("fullScreen=false\n", ""));
        QVERIFY(desktop.launch({"--game", "adventures"}));
        desktop.keys(kEnter.trimmed()); // Play on How to play presses Continue
        QTRY_COMPARE(desktop.geometry().size(), QSize(1366, 768));
        desktop.keys(kCtrl + "19");
        QTRY_COMPARE(desktop.geometry().size(), kFirstSize);
        desktop.keys(kCtrl + "24");
        QVERIFY(desktop.awaitExit());
        QCOMPARE(desktop.output(), "");
        QVERIFY(QFile::exists(desktop.profileFolder() + "/rounds/1/adventures-run-hard-2-55-120.json"));
    }

    static void aPadPutsOffTheScreenSaver() {
        const XServer server({640, 480});
        QCOMPARE(runProgram(PETKA_IDLE_TIME, {}, server.display()).out, "1");
    }

    static void aFirstVisit() {
        Desktop desktop;
        QVERIFY(desktop.launch());
        QCOMPARE(desktop.title(), "Petka");
        QVERIFY(QRect(0, 0, 1366, 768).contains(desktop.geometry()));

        // Settings, Language, the first of them.
        desktop.keys((kF10 + kRight + kEnter + kEnter).trimmed());
        QTRY_COMPARE(desktop.title(), "Петка");

        // Ctrl+2, Esc out of How to play, the original game, the name "ас", the second level.
        desktop.keys(kCtrl + "11 " + kEscape + kRight + kDown + kEnter + "38 39 23 " + kDown +
                     kEnter.trimmed());
        QTRY_COMPARE(desktop.title(), "Пукај балони — Петка");
        QTRY_COMPARE(Stored(desktop.profileFolder()).player.get(settings::lastMode("bubbles")), "moderate");
        QCOMPARE(Stored(desktop.profileFolder()).player.get(settings::kPlayerName), "ас");

        // Ctrl+5, the original game on easy; then Ctrl+N by position, and a round of medium.
        desktop.keys(kCtrl + "14 " + kEscape + kRight + kDown + kDown + kEnter + kEnter + kRight + kCtrl +
                     "57 " + kDown + kEnter + kRight.trimmed());
        QTRY_COMPARE(Stored(desktop.profileFolder()).player.get(settings::lastMode("eat")), "medium");

        desktop.keys((kF10 + kRight + kRight + kEnter + kDown + kEnter).trimmed());
        QTRY_COMPARE(desktop.title(), "Съешь, или съедят тебя — Пятёрка");

        desktop.keys(kCtrl + "24");
        QVERIFY(desktop.awaitExit());
        QCOMPARE(desktop.output(), "");
        QVERIFY(desktop.launch());
        QCOMPARE(desktop.title(), "Пятёрка");
    }
};

const bool kRealWindowAdded = addSuite<RealWindowTest>("real_window");

} // namespace petka::test

#include "real_window_test.moc"
