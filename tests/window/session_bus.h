#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace petka::test {

/// A private D-Bus session bus.
class SessionBus {
public:
    explicit SessionBus(const QProcessEnvironment& environment) {
        daemon_.setProcessEnvironment(environment);
        daemon_.start("dbus-daemon", {"--session", "--nofork", "--print-address",
                                      "--address=unix:path=" + folder_.filePath("bus")});
        if (!daemon_.waitForReadyRead())
            qFatal("dbus-daemon did not start");
        address_ = daemon_.readLine().trimmed();
    }
    ~SessionBus() {
        daemon_.terminate();
        daemon_.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(SessionBus)

    const QString& address() const { return address_; }

private:
    QTemporaryDir folder_;
    QProcess daemon_;
    QString address_;
};

} // namespace petka::test
