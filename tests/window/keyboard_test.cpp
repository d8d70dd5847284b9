#include "tests/support/program.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

#include <QTest>

#include <thread>

namespace petka::test {

/// The real program under five keyboard layouts, with the server's key repeat on and every core busy.
class KeyboardTest : public QObject {
    Q_OBJECT

    // X key codes.
    static inline const QString kCtrl = "37+";
    static inline const QString kSpace = "65";

    static std::vector<std::jthread> keepEveryCoreBusy() {
        std::vector<std::jthread> threads(std::thread::hardware_concurrency());
        for (std::jthread& thread : threads)
            thread = std::jthread([](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                }
            });
        return threads;
    }

private slots:
    static void initTestCase_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("quit");     // the key with Q on it, or in its place
        QTest::addColumn<QString>("harmless"); // the key that would be Q in another layout
        QTest::addColumn<QString>("walking");
        QTest::newRow("us") << "us" << "24" << "38" << "W A S D";
        QTest::newRow("fr") << "fr" << "38" << "24" << "Z Q S D";
        QTest::newRow("mk") << "mk" << "24" << "38" << "W A S D";
        QTest::newRow("ru") << "ru" << "24" << "38" << "W A S D";
        QTest::newRow("dvorak") << "us(dvorak)" << "53" << "24" << "W A O E";
    }

    static void aHeldSpaceDropsOnePieceAndOnlyCtrlQQuits() {
        QFETCH_GLOBAL(QString, layout);
        QFETCH_GLOBAL(QString, quit);
        QFETCH_GLOBAL(QString, harmless);
        Desktop desktop(layout);
        QCOMPARE(runProgram("xset", {"r", "rate", "150", "100"}, desktop.display()).status, 0);
        QVERIFY(desktop.launch({"--game", "tetris", "--mode", "solo"}));
        {
            const std::vector<std::jthread> load = keepEveryCoreBusy();
            desktop.xdotool("keydown " + kSpace + " sleep 2 keyup " + kSpace);
        }
        // Ctrl+N and Enter end the game, which counts its pieces; then Ctrl+0.
        desktop.keys(kCtrl + harmless + ' ' + kCtrl + (layout.contains("dvorak") ? "46" : "57") + " 36 " +
                     kCtrl + "19");
        QTRY_COMPARE(desktop.title(), "Petka");
        desktop.keys(kCtrl + quit);
        QVERIFY(desktop.awaitExit());
        int pieces = 0;
        for (const QVariant& count :
             valuesIn(Stored(desktop.profileFolder()).player.values(), "tetris/statistics/pieces"))
            pieces += count.toInt();
        QCOMPARE(pieces, 1);
    }

    static void keysAreNamedByTheirLettersInTheLayout() {
        QFETCH_GLOBAL(QString, layout);
        QFETCH_GLOBAL(QString, walking);
        const Desktop desktop(layout);
        QCOMPARE(runProgram(PETKA_KEY_NAMES, {"W", "A", "S", "D", "2", "Num+2"}, desktop.display()).out,
                 walking + " 2 Num 2\n");
    }
};

const bool kKeyboardAdded = addSuite<KeyboardTest>("keyboard");

} // namespace petka::test

#include "keyboard_test.moc"
