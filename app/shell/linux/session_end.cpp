#include "app/shell/session_end.h"

#include <QGuiApplication>
#include <QPointer>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

namespace petka {
namespace {

constexpr std::array kEndSignals{SIGTERM, SIGINT, SIGHUP};

/// A signal handler may do little more than write a byte. The event loop reads it from the other end.
std::array<int, 2> signalPipe{-1, -1};

void noteSignal(int /*number*/) {
    const int before = errno;
    [[maybe_unused]] const ssize_t written = ::write(signalPipe[1], "!", 1);
    errno = before;
}

/// Emits `arrived` when Qt ends the process because the X server has gone. Qt 6.4 calls exit() then, which
/// destroys thread-local objects such as this one while all static objects still exist.
struct ExitWatch {
    QPointer<SessionEnd> listener;

    ~ExitWatch() { notify(); }

    void notify() {
        if (SessionEnd* end = std::exchange(listener, nullptr))
            emit end->arrived();
    }
};

thread_local ExitWatch exitWatch;
QtMessageHandler formerMessageHandler = nullptr;

/// When the X server goes, later versions of Qt call _exit(), so their last warning is the only notice.
void watchForBrokenConnection(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    formerMessageHandler(type, context, message);
    if (message.startsWith("The X11 connection broke"))
        exitWatch.notify();
}

} // namespace

SessionEnd::SessionEnd() {
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &SessionEnd::expected);
    exitWatch.listener = this;
    if (formerMessageHandler == nullptr)
        formerMessageHandler = qInstallMessageHandler(watchForBrokenConnection);

    if (::pipe2(signalPipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
        notifier->setEnabled(false);
        emit arrived();
    });
    // A signal that the caller has chosen to ignore, as nohup does, stays ignored.
    for (const int number : kEndSignals)
        if (std::signal(number, noteSignal) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace petka
