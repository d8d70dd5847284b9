#pragma once

#include <QCoreApplication>
#include <QDBusConnection>
#include <QTimer>

#include <optional>

namespace petka {

/// Holds off the screen saver by non-blocking calls to the D-Bus service org.freedesktop.ScreenSaver.
class ScreenSaverInhibitor : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ScreenSaver)

public:
    ScreenSaverInhibitor(QDBusConnection bus, QObject* parent);

    /// Holds off the screen saver for `duration` from now, in place of what remains from an earlier call.
    void inhibitFor(std::chrono::milliseconds duration);

private:
    void releaseIfDue();

    QDBusConnection bus_;
    QTimer hold_{this};
    bool awaitingReply_ = false;
    std::optional<quint32> cookie_; ///< the id that the service gave to the inhibition
};

} // namespace petka
