#include "tests/support/relay.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace petka::test {

/// Two real processes on loopback, with a bad network between them.
class TwoProcessesTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 90'000;

    /// Ends with the test, and can be killed and started again.
    struct Side : QProcess {
        QByteArray printed;

        Side(const QString& program, const QStringList& arguments) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_QPA_PLATFORM", "offscreen");
            setProcessEnvironment(environment);
            start(program, arguments);
        }
        ~Side() override { end(); }
        Q_DISABLE_COPY_MOVE(Side)

        void end() {
            kill();
            waitForFinished();
            printed.clear();
        }
        QByteArray lastLine() {
            printed += readAllStandardOutput();
            return printed.left(printed.lastIndexOf('\n')).split('\n').last();
        }
    };

    /// The round as one side has told it on meeting; empty until then.
    static QByteArray roundIn(const QByteArray& sent) {
        const qsizetype start = sent.indexOf("state 1 ");
        const qsizetype end = sent.indexOf('\n', start);
        return start < 0 || end < 0 ? QByteArray() : sent.sliced(start, end - start);
    }

private slots:
    static void bothEndWithTheSameWells_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<Relay::Faults>("faults");
        QTest::addColumn<QString>("trouble");
        QTest::newRow("the guest killed") << "duel" << Relay::Faults{20} << "guest";
        if (kSanitized)
            return;
        QTest::newRow("the host killed") << "versus-two" << Relay::Faults{20} << "host";
        QTest::newRow("150 ms with jitter, and 2% loss") << "versus-two" << Relay::Faults{120, 60, 2} << "";
        QTest::newRow("split anywhere") << "duel" << Relay::Faults{.splits = true} << "";
        QTest::newRow("cut and restored") << "duo" << Relay::Faults{120, 60} << "cut";
    }

    static void bothEndWithTheSameWells() {
        QFETCH(QString, mode);
        QFETCH(Relay::Faults, faults);
        QFETCH(QString, trouble);
        const quint16 port = freePort();
        Relay relay(port, faults);
        Side host(PETKA_LINK_PEER, {QString::number(port), mode});
        QTRY_COMPARE_WITH_TIMEOUT(host.lastLine(), "meeting", kPatienceMs);
        Side guest(PETKA_LINK_PEER, {QString::number(relay.port())});
        QTRY_COMPARE_WITH_TIMEOUT(guest.lastLine(), "playing", kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(relay.sentBy(false).count("steps ") > 20, kPatienceMs);
        if (trouble == "cut") {
            relay.cut();
            QTRY_COMPARE_WITH_TIMEOUT(host.lastLine(), "lost", kPatienceMs);
            relay.restore();
        } else if (!trouble.isEmpty()) {
            Side& killed = trouble == "host" ? host : guest;
            Side& other = trouble == "host" ? guest : host;
            killed.end();
            QTRY_COMPARE_WITH_TIMEOUT(other.lastLine(), "lost", kPatienceMs);
            killed.start();
        }
        for (Side* side : {&guest, &host})
            QTRY_COMPARE_WITH_TIMEOUT(side->lastLine().left(4), "over", kPatienceMs);
        QCOMPARE(host.lastLine(), guest.lastLine());
        QCOMPARE(host.readAllStandardError() + guest.readAllStandardError(), "");
    }

    // The adapters are in a network namespace of the test's own, which reaches nothing else.
    static void theDefaultRoutesAddressIsOfferedBeforeAVirtualMachines() {
        const QString adapters = "ip link add vboxnet0 type veth peer name wlan0 &&"
                                 "ip address add 192.168.56.1/24 dev vboxnet0 && ip link set vboxnet0 up &&"
                                 "ip address add 10.0.0.7/24 dev wlan0 && ip link set wlan0 up &&"
                                 "ip route add default via 192.168.56.2 metric 900 &&"
                                 "ip route add default via 10.0.0.1 metric 600 &&"
                                 "until [ $(ip link | grep -c 'state UP') = 2 ]; do sleep 0.1; done &&"
                                 "echo ready && exec \"$0\"";
        Side peer("unshare", {"--user", "--map-root-user", "--net", "sh", "-c", adapters, PETKA_LINK_PEER});
        peer.waitForFinished(kPatienceMs);
        const QByteArray printed = peer.readAllStandardOutput();
        if (!printed.startsWith("ready"))
            QSKIP("This system allows no network namespace, or lacks iproute2");
        QCOMPARE(printed, "ready\n10.0.0.7\n192.168.56.1\n");
    }

    static void petkaItselfHostsAndJoinsAndTakesAKilledGuestBack() {
        const QTemporaryDir folder;
        const quint16 port = freePort();
        Relay relay(port, {120, 60});
        const auto argumentsOf = [&](const QString& role, quint16 at) {
            return QStringList{"--" + role,
                               QString("127.0.0.1:%1").arg(at),
                               "--pin",
                               "4242",
                               "--watch",
                               "--mode",
                               "versus",
                               "--profile",
                               folder.filePath(role)};
        };
        const Side host(PETKA_PROGRAM, argumentsOf("host", port));
        const auto listens = [port] {
            QTcpSocket caller;
            caller.connectToHost(QHostAddress::LocalHost, port);
            return caller.waitForConnected();
        };
        QTRY_VERIFY_WITH_TIMEOUT(listens(), kPatienceMs);
        Side guest(PETKA_PROGRAM, argumentsOf("join", relay.port()));
        QTRY_VERIFY_WITH_TIMEOUT(
            relay.sentBy(true).count("pick ") > 1 && relay.sentBy(false).count("pick ") > 1, kPatienceMs);
        QVERIFY(!listens());
        const QByteArray first = roundIn(relay.sentBy(true));
        guest.end();
        QTRY_VERIFY_WITH_TIMEOUT(listens(), kPatienceMs);
        guest.start();
        QTRY_VERIFY_WITH_TIMEOUT(
            !roundIn(relay.sentBy(true)).isEmpty() && roundIn(relay.sentBy(true)) != first, kPatienceMs);
        QTRY_VERIFY_WITH_TIMEOUT(relay.sentBy(false).contains("steps "), kPatienceMs);
    }
};

const bool kTwoProcessesAdded = addSuite<TwoProcessesTest>("two_processes");

} // namespace petka::test

#include "two_processes_test.moc"
