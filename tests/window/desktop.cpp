#include "tests/window/desktop.h"

#include <QTest>

#include <csignal>

namespace petka::test {

constexpr int kPatienceMs = 30'000;

namespace {

bool endsWell(const QProcess& program) {
    return QTest::qWaitFor([&] { return program.state() == QProcess::NotRunning; }, kPatienceMs) &&
           program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0;
}

} // namespace

Desktop::Desktop(const QString& layout) : XServer({1366, 768}) {
    if (runProgram("setxkbmap", {layout}, display()).status != 0)
        qFatal("The keyboard layout could not be set");
}

Desktop::~Desktop() {
    for (QProcess* process : {&another_, &program_}) {
        process->terminate();
        process->waitForFinished();
    }
}

bool Desktop::launch(const QStringList& arguments) {
    return start(program_, QStringList{"--profile", profileFolder()} + arguments);
}

bool Desktop::launchAnother(const QStringList& arguments) {
    return start(another_, arguments);
}

bool Desktop::start(QProcess& program, const QStringList& arguments) {
    program.setProcessEnvironment(environment());
    program.setWorkingDirectory(home().path());
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(command_.first(), command_.mid(1) + arguments);
    return QTest::qWaitFor(
        [&] {
            return xdotool("getactivewindow getwindowpid").toLongLong() == program.processId() &&
                   !title().isEmpty();
        },
        kPatienceMs);
}

bool Desktop::awaitExit() {
    return endsWell(program_);
}

bool Desktop::awaitExitOfAnother() {
    return endsWell(another_);
}

void Desktop::kill() {
    program_.kill();
    program_.waitForFinished();
}

void Desktop::signal(int number) const {
    ::kill(static_cast<pid_t>(program_.processId()), number);
}

bool Desktop::windowIs(const QString& state) const {
    return runProgram("xprop", {"-id", xdotool("getactivewindow"), "_NET_WM_STATE"}, display())
        .out.contains(state);
}

void Desktop::keys(const QString& codes) const {
    xdotool("key --delay 60 " + codes);
}

void Desktop::click(QPoint inWindow) const {
    xdotool(QString("mousemove --window %1 %2 %3 click 1")
                .arg(xdotool("getactivewindow"))
                .arg(inWindow.x())
                .arg(inWindow.y()));
}

QString Desktop::xdotool(const QString& command) const {
    return runProgram("xdotool", command.split(' '), display()).out.trimmed();
}

QRect Desktop::geometry() const {
    const QStringList lines = xdotool("getactivewindow getwindowgeometry --shell").split('\n');
    const auto number = [&](int line) { return lines.value(line).section('=', 1).toInt(); };
    return {number(1), number(2), number(3), number(4)};
}

} // namespace petka::test
