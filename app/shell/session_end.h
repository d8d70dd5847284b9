#pragma once

#include <QObject>

namespace petka {

/// Signals that the system is ending Petka, in time to save. Make only one, on the GUI thread.
class SessionEnd : public QObject {
    Q_OBJECT

public:
    SessionEnd();

signals:
    /// The player is logging out, which may still be cancelled.
    void expected();
    /// On Linux, SIGTERM, SIGINT or SIGHUP has come, or the X server has gone.
    void arrived();
};

} // namespace petka
