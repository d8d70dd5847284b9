#include "app/shell/session_end.h"

#include <QGuiApplication>

namespace petka {

// Windows always asks before it ends a session.
SessionEnd::SessionEnd() {
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, &SessionEnd::expected);
    connect(qGuiApp, &QGuiApplication::aboutToQuit, this, &SessionEnd::arrived);
}

} // namespace petka
