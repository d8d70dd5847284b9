#include "common/input/screen_saver.h"

#include "common/input/linux/screen_saver_inhibitor.h"
#include "common/input/linux/x_connection.h"

namespace petka {

void putOffScreenSaver() {
    if (xcb_connection_t* server = xConnection()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
    // Wayland cannot reset the idle time, so the screen saver is inhibited for a while. This also covers a
    // Wayland desktop that runs Petka through Xwayland, as GNOME does with Qt 6.4.
    if (isOnWayland() || (xConnection() != nullptr && qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))) {
        static auto* const inhibitor = new ScreenSaverInhibitor(QDBusConnection::sessionBus(), qApp);
        inhibitor->inhibitFor(std::chrono::minutes(5));
    }
}

} // namespace petka
