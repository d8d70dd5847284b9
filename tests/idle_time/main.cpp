#include "common/input/linux/x_connection.h"
#include "tests/support/virtual_pad.h"

#include <QTest>
#include <QWidget>

#include <iostream>

#include <xcb/screensaver.h>

namespace {

/// For how long the X server thinks that nobody has been there.
std::uint32_t idleMs(const QWidget& window) {
    xcb_connection_t* server = petka::xConnection();
    const auto question = xcb_screensaver_query_info(server, static_cast<xcb_drawable_t>(window.winId()));
    const std::unique_ptr<xcb_screensaver_query_info_reply_t, void (*)(void*)> answer(
        xcb_screensaver_query_info_reply(server, question, nullptr), std::free);
    return answer->ms_since_user_input;
}

} // namespace

/// petka_idle_time: prints the display's idle time before and after a press on a gamepad. The form tests
/// themselves run on no display, and so have no screen saver.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    window.show();
    petka::Gamepads::all().start();
    petka::test::VirtualPad pad;
    if (!QTest::qWaitForWindowActive(&window) ||
        !QTest::qWaitFor([&] { return idleMs(window) > 1000; }, 30'000))
        return 1;
    std::cout << idleMs(window) << ' ';
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    std::cout << idleMs(window);
}
