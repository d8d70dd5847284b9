#include "common/input/linux/x_connection.h"
#include "tests/support/virtual_pad.h"

#include <QElapsedTimer>
#include <QTest>
#include <QWidget>

#include <iostream>

#include <xcb/screensaver.h>

namespace {

constexpr int kPatienceMs = 30'000;

/// For how long the X server thinks that nobody has been there.
std::uint32_t idleMs(const QWidget& window) {
    xcb_connection_t* server = petka::xConnection();
    const auto question = xcb_screensaver_query_info(server, static_cast<xcb_drawable_t>(window.winId()));
    const std::unique_ptr<xcb_screensaver_query_info_reply_t, void (*)(void*)> answer(
        xcb_screensaver_query_info_reply(server, question, nullptr), std::free);
    return answer->ms_since_user_input;
}

} // namespace

/// petka_idle_time: presses a gamepad's button. Under X11 it prints 1 if that has restarted the display's
/// idle time, and otherwise 0; under Wayland it runs on until it is killed. The form tests themselves run on
/// no display, and so have no screen saver.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QWidget window;
    window.show();
    petka::Gamepads::all().start();
    petka::test::VirtualPad pad;
    // QWidget::isActiveWindow can be true before the application has had the event, and a press would be
    // ignored.
    if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; }, kPatienceMs))
        return 1;
    if (petka::isOnWayland()) {
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        return QApplication::exec();
    }
    constexpr qint64 kIdleMs = 500;
    if (!QTest::qWaitFor([&] { return idleMs(window) > kIdleMs; }, kPatienceMs))
        return 1;
    QElapsedTimer sincePress;
    sincePress.start();
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    const qint64 idle = idleMs(window);
    std::cout << (idle < sincePress.elapsed() + kIdleMs / 2 ? 1 : 0);
}
