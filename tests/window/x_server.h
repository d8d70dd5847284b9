#pragma once

#include <QProcess>
#include <QSize>
#include <QTemporaryDir>

namespace petka::test {

/// A private Xvfb with a window manager. Nothing of the caller's desktop reaches what runs on it.
class XServer {
public:
    explicit XServer(QSize screen);
    ~XServer();
    Q_DISABLE_COPY_MOVE(XServer)

    const QProcessEnvironment& environment() const { return environment_; }
    QString display() const { return environment_.value("DISPLAY"); }
    const QTemporaryDir& home() const { return home_; }
    /// The socket at which programs look for their sound server. It exists only if a test starts a server.
    QString soundSocket() const { return home_.filePath("pulse-socket"); }

    /// Ends the server, as logging out does.
    void stop();

private:
    QTemporaryDir home_;
    QProcessEnvironment environment_;
    QProcess server_;
    QProcess manager_;
};

} // namespace petka::test
