#include "tests/window/x_server.h"

namespace petka::test {
namespace {

QString awaitLine(QProcess& process) {
    while (!process.canReadLine())
        if (!process.waitForReadyRead())
            qFatal("%s did not start", qPrintable(process.program()));
    return process.readLine().trimmed();
}

} // namespace

XServer::XServer(QSize screen) {
    server_.start("Xvfb", {"-displayfd", "1", "-screen", "0",
                           QString("%1x%2x24").arg(screen.width()).arg(screen.height()), "-nolisten", "tcp",
                           "-noreset"});
    environment_.insert("DISPLAY", ':' + awaitLine(server_));
    environment_.insert("HOME", home_.path());
    environment_.insert("XDG_RUNTIME_DIR", home_.path());
    environment_.insert("PATH", qEnvironmentVariable("PATH"));
    environment_.insert("LANG", "C.UTF-8");
    environment_.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    environment_.insert("PULSE_SERVER", "unix:" + soundSocket());
    manager_.setProcessEnvironment(environment_);
    manager_.start("openbox", {"--startup", "echo ready"});
    while (awaitLine(manager_) != "ready") {
    }
}

XServer::~XServer() {
    stop();
}

void XServer::stop() {
    for (QProcess* process : {&manager_, &server_}) {
        process->terminate();
        process->waitForFinished();
    }
}

} // namespace petka::test
