#include "common/input/linux/screen_saver_inhibitor.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace petka {
namespace {

QDBusMessage screenSaverCall(const QString& method, const QVariantList& arguments) {
    QDBusMessage call = QDBusMessage::createMethodCall(
        "org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver", method);
    call.setArguments(arguments);
    return call;
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(QDBusConnection bus, QObject* parent)
    : QObject(parent), bus_(std::move(bus)) {
    hold_.setSingleShot(true);
    hold_.callOnTimeout(this, &ScreenSaverInhibitor::releaseIfDue);
}

void ScreenSaverInhibitor::inhibitFor(std::chrono::milliseconds duration) {
    const bool alreadyAsked = hold_.isActive() || awaitingReply_;
    hold_.start(duration);
    if (alreadyAsked || !bus_.isConnected())
        return;
    awaitingReply_ = true;
    const QDBusMessage call =
        screenSaverCall("Inhibit", {"petka", tr("A game is being played with a gamepad")});
    auto* watcher = new QDBusPendingCallWatcher(bus_.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        awaitingReply_ = false;
        if (const QDBusPendingReply<quint32> reply = *watcher; reply.isValid())
            cookie_ = reply.value();
        releaseIfDue();
    });
}

void ScreenSaverInhibitor::releaseIfDue() {
    if (hold_.isActive() || !cookie_)
        return;
    bus_.send(screenSaverCall("UnInhibit", {*cookie_}));
    cookie_.reset();
}

} // namespace petka
