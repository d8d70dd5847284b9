#pragma once

#include <QGuiApplication>

#include <xcb/xcb.h>

namespace petka {

/// Returns Qt's own connection to the X server, or null on any other platform.
inline xcb_connection_t* xConnection() {
    const auto* application = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return application ? application->connection() : nullptr;
}

inline bool isOnWayland() {
    return QGuiApplication::platformName().startsWith("wayland");
}

} // namespace petka
