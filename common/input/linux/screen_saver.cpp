#include "common/input/screen_saver.h"

#include "common/input/linux/x_connection.h"

namespace petka {

void putOffScreenSaver() {
    if (xcb_connection_t* server = xConnection()) {
        xcb_force_screen_saver(server, XCB_SCREEN_SAVER_RESET);
        xcb_flush(server);
    }
}

} // namespace petka
