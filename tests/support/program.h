#pragma once

#include <QProcess>

namespace petka::test {

struct Finished {
    int status = -1;
    QString out;
    QString err;
};

/// Runs a program until it exits. Unless `display` names an X display, the program has none.
inline Finished runProgram(const QString& program, const QStringList& arguments,
                           const QString& display = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("QT_QPA_PLATFORM");
    environment.remove("WAYLAND_DISPLAY");
    environment.insert("DISPLAY", display);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace petka::test
