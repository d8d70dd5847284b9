#pragma once

#include <QObject>

namespace petka {

/// Tells of every way in which the system can end Petka while there is still time to save.
/// There is one at most, on the GUI thread.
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
