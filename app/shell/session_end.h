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
    /// Petka must end now: on SIGTERM, SIGINT, SIGHUP or loss of the X server, and on Windows at any quit.
    void arrived();
};

} // namespace petka
