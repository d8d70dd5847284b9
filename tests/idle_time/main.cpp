#include "tests/support/virtual_pad.h"

#include <QTest>
#include <QWidget>

#include <iostream>

#include <X11/extensions/scrnsaver.h>

namespace {

/// For how long the X server thinks that nobody has been there.
unsigned long idleMs() {
    Display* display = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->display();
    XScreenSaverInfo info{};
    XScreenSaverQueryInfo(display, XDefaultRootWindow(display), &info);
    return info.idle;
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
    if (!QTest::qWaitForWindowActive(&window) || !QTest::qWaitFor([] { return idleMs() > 1000; }, 30'000))
        return 1;
    std::cout << idleMs() << ' ';
    pad.tap(SDL_CONTROLLER_BUTTON_A);
    std::cout << idleMs();
}
