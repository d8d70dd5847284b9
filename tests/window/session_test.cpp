#include "common/storage/settings.h"
#include "tests/support/relay.h"
#include "tests/support/rig.h"
#include "tests/support/stored.h"
#include "tests/support/suite.h"
#include "tests/window/desktop.h"

#include <QElapsedTimer>
#include <QTest>

#include <csignal>

namespace petka::test {

/// The real program when the system ends or stops it, and from one launch to the next.
class SessionTest : public QObject {
    Q_OBJECT

    static constexpr int kServerGone = 0;
    static constexpr int kQuitByKey = -1;

    static bool end(Desktop& desktop, int signal) {
        if (signal == kQuitByKey)
            desktop.keys("37+24");
        else if (signal == kServerGone)
            desktop.stop();
        else
            desktop.signal(signal);
        return desktop.awaitExit() || ((signal == kServerGone || signal == SIGKILL) && !desktop.running());
    }

    static ProfileValues savedPuzzle(const Desktop& desktop) {
        return valuesIn(Stored(desktop.profileFolder()).player.file("hive-puzzles"), "hive/unfinished");
    }

    /// Nothing if no puzzle has been saved.
    static std::optional<int> secondsOnTheClock(const Desktop& desktop) {
        const ProfileValues values = savedPuzzle(desktop);
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            if (entry.key().endsWith("/seconds"))
                return entry.value().toInt();
        return {};
    }

    static bool beginAPuzzle(Desktop& desktop) {
        return desktop.launch({"--game", "hive", "--mode", "easy", "--seed", "7"}) &&
               QTest::qWaitFor([&] { return !savedPuzzle(desktop).isEmpty(); }, 60'000);
    }

private slots:
    static void theEndOfASessionSavesLikeQuitting_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("SIGHUP") << SIGHUP;
        QTest::newRow("the X server goes") << kServerGone;
    }

    static void theEndOfASessionSavesLikeQuitting() {
        QFETCH(int, signal);
        Desktop desktop;
        QVERIFY(beginAPuzzle(desktop));
        QTest::qWait(3000);
        QVERIFY(end(desktop, signal));
        QVERIFY(secondsOnTheClock(desktop) >= 1);
        QVERIFY(!Profile(desktop.profileFolder()).get(settings::kGeometry).isEmpty());
    }

    static void aRoundIsThereAfterTheEndOfASession_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("mode");
        QTest::addColumn<int>("signal");
        QTest::newRow("Ctrl+Q") << "tetris" << "solo" << kQuitByKey;
        QTest::newRow("SIGTERM") << "bubbles" << "marathon" << SIGTERM;
        QTest::newRow("SIGINT") << "eat" << "easy" << SIGINT;
        QTest::newRow("the X server goes") << "adventures" << "resit" << kServerGone;
        QTest::newRow("SIGKILL") << "tetris" << "solo" << SIGKILL;
    }

    static void aRoundIsThereAfterTheEndOfASession() {
        QFETCH(QString, game);
        QFETCH(QString, mode);
        QFETCH(int, signal);
        Desktop desktop;
        QVERIFY(desktop.launch({"--game", game, "--mode", mode, "--seed", "1", "--windowed"}));
        QTest::qWait(1000);
        // A killed program cannot save, so the round has to be on the disk already.
        if (signal == SIGKILL)
            QTRY_VERIFY_WITH_TIMEOUT(RoundStore::anyWaits(game, Stored(desktop.profileFolder()).player),
                                     60'000);
        QVERIFY(end(desktop, signal));
        Rig next("en", desktop.profileFolder());
        next.open(game);
        QVERIFY(next.press("Continue"));
        QCOMPARE(next.form().launch().mode(), mode);
        QVERIFY(next.form().status().steps > 0);
    }

    static void aGameOnTwoComputersIsKeptWhenTheXServerGoes() {
        const quint16 port = freePort();
        Relay relay(port, {});
        Desktop host;
        Desktop guest;
        const auto at = [](quint16 number) { return QString("127.0.0.1:%1").arg(number); };
        QVERIFY(host.launch({"--host", at(port), "--pin", "1", "--mode", "versus"}));
        QVERIFY(guest.launch({"--join", at(relay.port()), "--pin", "1"}));
        QTRY_VERIFY_WITH_TIMEOUT(relay.sentBy(true).contains("steps "), 60'000);
        QVERIFY(end(host, kServerGone));
        QCOMPARE(Stored(host.profileFolder()).player.get(progress::total("tetris", "rounds")), 1);
    }

    // The limit is the time for which the puzzle can have run before the stop, however slow the machine is. A
    // clock that ran on afterwards would pass it.
    static void aStoppedPuzzleComesBackPaused() {
        Desktop desktop;
        QElapsedTimer sinceLaunch;
        sinceLaunch.start();
        QVERIFY(beginAPuzzle(desktop));
        // The clock starts only once the window has the focus, which a saved move proves.
        const ProfileValues begun = savedPuzzle(desktop);
        desktop.keys("10 65"); // 1 and Space
        QTRY_VERIFY_WITH_TIMEOUT(savedPuzzle(desktop) != begun, 60'000);
        desktop.signal(SIGSTOP);
        const int mostSeconds = static_cast<int>(sinceLaunch.elapsed() / 1000) + 2;
        QTest::qWait(3500);
        desktop.signal(SIGCONT);
        QTest::qWait(1000 * (mostSeconds + 2));
        QVERIFY(end(desktop, kQuitByKey));
        const std::optional<int> seconds = secondsOnTheClock(desktop);
        QVERIFY(seconds.has_value());
        QVERIFY(seconds <= mostSeconds);
    }

    static void aMaximisedWindowIsMaximisedAgainAfterFullScreenAndARestart() {
        const QString f11 = "95";
        Desktop desktop;
        QVERIFY(desktop.launch());
        // A double click on the title bar.
        desktop.xdotool(QString("mousemove --window %1 -- 300 -8 click --repeat 2 --delay 50 1")
                            .arg(desktop.xdotool("getactivewindow")));
        QTRY_VERIFY(desktop.windowIs("MAXIMIZED_VERT"));
        const QRect maximised = desktop.geometry();
        desktop.keys(f11);
        QTRY_VERIFY(desktop.windowIs("FULLSCREEN"));
        desktop.keys("37+24");
        QVERIFY(desktop.awaitExit());

        QVERIFY(desktop.launch());
        QTRY_VERIFY(desktop.windowIs("FULLSCREEN"));
        desktop.keys(f11);
        QTRY_VERIFY(!desktop.windowIs("FULLSCREEN") && desktop.windowIs("MAXIMIZED_VERT"));
        QTRY_COMPARE(desktop.geometry(), maximised);
    }
};

const bool kSessionAdded = addSuite<SessionTest>("session");

} // namespace petka::test

#include "session_test.moc"
