#include "tests/peers/x_display.h"

#include <QStringList>

#include <chrono>
#include <stdexcept>

#include <X11/Xutil.h>
#include <X11/extensions/XShm.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <poll.h>
#include <sys/shm.h>

namespace petka::peers {
namespace {

constexpr double kWindowPatienceMs = 20'000;
constexpr double kFrameSilenceMs = 2;
/// Long enough for a program that polls its input.
constexpr double kButtonMs = 25;

std::vector<long> numbersIn(Display* display, Window owner, const char* property) {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long rest = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, owner, XInternAtom(display, property, False), 0, 4096, False, AnyPropertyType,
                       &type, &format, &count, &rest, &data);
    const auto* items = reinterpret_cast<const long*>(data);
    std::vector<long> numbers(items, items + (format == 32 ? count : 0));
    XFree(data);
    return numbers;
}

} // namespace

double nowMs() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

struct XDisplay::Connection {
    Display* display = nullptr;
    Window window = 0;
    XShmSegmentInfo memory{};
    int damageEvents = 0;
};

XDisplay::XDisplay(const QString& name) : x_(std::make_unique<Connection>()) {
    int unused = 0;
    x_->display = XOpenDisplay(qPrintable(name));
    if (x_->display == nullptr || XDamageQueryExtension(x_->display, &x_->damageEvents, &unused) == False)
        throw std::runtime_error("no X server with the DAMAGE extension");
    const Screen* screen = DefaultScreenOfDisplay(x_->display);
    x_->memory.shmid = shmget(IPC_PRIVATE, std::size_t{4} * screen->width * screen->height, IPC_CREAT | 0600);
    if (x_->memory.shmid < 0)
        throw std::runtime_error("no shared memory");
    x_->memory.shmaddr = static_cast<char*>(shmat(x_->memory.shmid, nullptr, 0));
    shmctl(x_->memory.shmid, IPC_RMID, nullptr);
    XShmAttach(x_->display, &x_->memory);
    XSelectInput(x_->display, screen->root, PropertyChangeMask);
    XTestFakeMotionEvent(x_->display, -1, 0, 0, 0); // keeps hover effects out of the window
    XSync(x_->display, False);
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; }); // results are checked where they matter
}

XDisplay::~XDisplay() {
    XCloseDisplay(x_->display);
    shmdt(x_->memory.shmaddr);
}

bool XDisplay::awaitEvent(int type, double deadlineMs) {
    while (true) {
        for (XEvent event; XPending(x_->display) > 0;) {
            XNextEvent(x_->display, &event);
            if (event.type == type)
                return true;
        }
        const auto leftNs = static_cast<long>(1e6 * (deadlineMs - nowMs()));
        if (leftNs <= 0)
            return false;
        pollfd connection{ConnectionNumber(x_->display), POLLIN, 0};
        const timespec timeout{leftNs / 1'000'000'000, leftNs % 1'000'000'000};
        ppoll(&connection, 1, &timeout, nullptr);
    }
}

void XDisplay::watchWindowOf(qint64 processId) {
    for (const double deadline = nowMs() + kWindowPatienceMs; x_->window == 0;) {
        if (!awaitEvent(PropertyNotify, deadline))
            throw std::runtime_error("no window appeared");
        for (const long window : numbersIn(x_->display, DefaultRootWindow(x_->display), "_NET_CLIENT_LIST"))
            if (numbersIn(x_->display, window, "_NET_WM_PID") == std::vector<long>{processId})
                x_->window = window;
    }
    XDamageCreate(x_->display, x_->window, XDamageReportRawRectangles);
}

std::optional<Frame> XDisplay::nextFrame(double deadlineMs, double longestMs) {
    const int damaged = x_->damageEvents + XDamageNotify;
    if (nowMs() >= deadlineMs || !awaitEvent(damaged, deadlineMs))
        return {};
    Frame frame{nowMs(), nowMs()};
    while (frame.lastMs - frame.firstMs < longestMs && awaitEvent(damaged, frame.lastMs + kFrameSilenceMs))
        frame.lastMs = nowMs();
    return frame;
}

void XDisplay::wait(double ms) {
    for (const double end = nowMs() + ms; nextFrame(end);) {
    }
}

bool XDisplay::drawingIsPending() const {
    return XQLength(x_->display) > 0;
}

bool XDisplay::grab(Pixels& pixels) {
    XWindowAttributes whole{};
    if (XGetWindowAttributes(x_->display, x_->window, &whole) == 0)
        throw std::runtime_error("the window is gone");
    XImage* image = XShmCreateImage(x_->display, whole.visual, whole.depth, ZPixmap, x_->memory.shmaddr,
                                    &x_->memory, whole.width, whole.height);
    const bool read =
        image != nullptr && XShmGetImage(x_->display, x_->window, image, 0, 0, 0xFFFFFF) == True;
    XFree(image);
    if (read) {
        const auto* first = reinterpret_cast<const std::uint32_t*>(x_->memory.shmaddr);
        pixels.size = {whole.width, whole.height};
        pixels.rgb.assign(first, first + std::ptrdiff_t{whole.width} * whole.height);
    }
    return read;
}

void XDisplay::setKeys(const QString& chord, bool down) {
    for (const QString& name : chord.split('+'))
        XTestFakeKeyEvent(x_->display, XKeysymToKeycode(x_->display, XStringToKeysym(qPrintable(name))),
                          down ? True : False, 0);
    XFlush(x_->display);
}

void XDisplay::click(QPoint inWindow) {
    XWarpPointer(x_->display, None, x_->window, 0, 0, 0, 0, inWindow.x(), inWindow.y());
    for (const int down : {True, False}) {
        wait(kButtonMs);
        XTestFakeButtonEvent(x_->display, Button1, down, 0);
    }
    wait(kButtonMs);
}

} // namespace petka::peers
