#pragma once

#include "tests/support/program.h"
#include "tests/window/x_server.h"

#include <QRect>

namespace petka::test {

/// A screen of 1366 x 768 with the given keyboard layouts, on which the real program runs with a
/// profile of its own.
class Desktop : public XServer {
public:
    explicit Desktop(const QString& layout = "mk");
    ~Desktop();
    Q_DISABLE_COPY_MOVE(Desktop)

    /// Sets the command line that starts Petka from now on, instead of this build's program.
    void setCommand(QStringList command) { command_ = std::move(command); }
    /// Starts Petka on the test's profile. Returns true once its window has the focus.
    bool launch(const QStringList& arguments = {});
    /// Starts a second Petka beside the first, with only these arguments and no `--profile`.
    bool launchAnother(const QStringList& arguments);
    bool awaitExit();
    bool awaitExitOfAnother();
    void kill();
    void signal(int number) const;
    qint64 processId() const { return program_.processId(); }
    bool running() const { return program_.state() == QProcess::Running; }
    /// Whether the active window has a state such as "_NET_WM_STATE_FULLSCREEN".
    bool windowIs(const QString& state) const;
    /// Presses keys by X key code, such as "37+14" for Ctrl+5, since names would depend on the layout.
    void keys(const QString& codes) const;
    void click(QPoint inWindow) const;
    QString xdotool(const QString& command) const;
    QString title() const { return xdotool("getactivewindow getwindowname"); }
    QRect geometry() const;
    QString profileFolder() const { return home().filePath("Тест Ѓ ќ"); }
    /// All that the program has printed.
    QString output() { return program_.readAll(); }

private:
    bool start(QProcess& program, const QStringList& arguments);

    QStringList command_{PETKA_PROGRAM};
    QProcess program_;
    QProcess another_;
};

} // namespace petka::test
