#include "common/input/linux/screen_saver_inhibitor.h"
#include "tests/support/suite.h"
#include "tests/window/session_bus.h"
#include "tests/window/x_server.h"

#include <QTest>

namespace petka::test {

/// Stands in for a desktop's screen saver, on a private bus.
class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    explicit FakeScreenSaver(const SessionBus& bus)
        : bus_(QDBusConnection::connectToBus(bus.address(), "saver")) {
        bus_.registerObject("/org/freedesktop/ScreenSaver", this, QDBusConnection::ExportAllSlots);
        bus_.registerService("org.freedesktop.ScreenSaver");
    }
    ~FakeScreenSaver() override { QDBusConnection::disconnectFromBus(bus_.name()); }

    QStringList calls;

    // The interface gives the names.
    // NOLINTBEGIN(readability-identifier-naming)
public slots:
    quint32 Inhibit(const QString& application, const QString& /*reason*/) {
        calls << "Inhibit " + application;
        return 7;
    }
    void UnInhibit(quint32 cookie) { calls << QString("UnInhibit %1").arg(cookie); }
    // NOLINTEND(readability-identifier-naming)

private:
    QDBusConnection bus_;
};

/// Key names and the screen saver under Weston, in a window of a private X server.
class WaylandTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;

    XServer server_{{800, 600}};
    QProcess compositor_;
    QProcessEnvironment environment_ = server_.environment();

    void start(QProcess& process, const QString& program, const QStringList& arguments) const {
        process.setProcessEnvironment(environment_);
        process.start(program, arguments);
    }

private slots:
    void initTestCase() {
        QProcess layouts;
        start(layouts, "setxkbmap", {"fr,us,mk", "-variant", ",dvorak,"});
        QVERIFY(layouts.waitForFinished() && layouts.exitCode() == 0);
        start(compositor_, "weston",
              {"--backend=x11-backend.so", "--use-pixman", "--shell=kiosk-shell.so", "--socket=wayland-test",
               "--no-config"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(server_.home().filePath("wayland-test")), kPatienceMs);
        environment_.remove("DISPLAY");
        environment_.insert("WAYLAND_DISPLAY", "wayland-test");
        environment_.insert("QT_QPA_PLATFORM", "wayland");
    }
    void cleanupTestCase() {
        compositor_.terminate();
        compositor_.waitForFinished();
    }

    static void keysAreNamedByTheLayoutThatWasTypedIn_data() {
        QTest::addColumn<QStringList>("typed"); // each a scan code and a letter
        QTest::addColumn<QString>("walking");
        QTest::newRow("nothing yet") << QStringList() << "Z Q S D";
        QTest::newRow("Dvorak") << QStringList{"39=o"} << "W A O E";
        QTest::newRow("Macedonian") << QStringList{"39=o", "38=А"} << "W A S D";
        QTest::newRow("back to French") << QStringList{"39=o", "38=q"} << "Z Q S D";
    }
    void keysAreNamedByTheLayoutThatWasTypedIn() {
        QFETCH(QStringList, typed);
        QFETCH(QString, walking);
        QProcess names;
        start(names, PETKA_KEY_NAMES, typed + QStringList{"W", "A", "S", "D"});
        QVERIFY(names.waitForFinished(kPatienceMs));
        QCOMPARE(QString(names.readAllStandardOutput()), walking + '\n');
    }

    void aPressOnAPadHoldsOffTheScreenSaver() {
        const SessionBus bus(server_.environment());
        const FakeScreenSaver saver(bus);
        environment_.insert("DBUS_SESSION_BUS_ADDRESS", bus.address());
        QProcess player;
        start(player, PETKA_IDLE_TIME, {});
        QTRY_COMPARE_WITH_TIMEOUT(saver.calls, QStringList{"Inhibit petka"}, kPatienceMs);
        player.kill();
        player.waitForFinished();
    }

    void theHoldIsAskedForOnceAndEndsAfterTheLastPress() {
        using namespace std::chrono_literals;
        const SessionBus bus(server_.environment());
        const FakeScreenSaver saver(bus);
        ScreenSaverInhibitor inhibitor(QDBusConnection::connectToBus(bus.address(), "game"), nullptr);
        QStringList expected;
        for (int sitting = 0; sitting < 2; ++sitting) {
            for (const std::chrono::milliseconds duration : {1h, 1h, 0h})
                inhibitor.inhibitFor(duration);
            expected << "Inhibit petka" << "UnInhibit 7";
            QTRY_COMPARE_WITH_TIMEOUT(saver.calls, expected, kPatienceMs);
        }
        QDBusConnection::disconnectFromBus("game");
    }
};

const bool kWaylandAdded = addSuite<WaylandTest>("wayland");

} // namespace petka::test

#include "wayland_test.moc"
