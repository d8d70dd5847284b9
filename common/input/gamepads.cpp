#include "common/input/gamepads.h"

#include "common/input/screen_saver.h"
#include "common/text/modules.h"

#include <QApplication>
#include <QLibrary>
#include <QMenuBar>

namespace petka {
namespace {

using namespace std::chrono_literals;

constexpr auto kPollInUse = 8ms;
/// With no pad, or with no focus.
constexpr auto kPollAtRest = 1s;
constexpr auto kRepeatDelay = 380ms;
constexpr auto kRepeatInterval = 110ms;
/// Two who play with a pad and the keyboard would otherwise make the hints flicker.
constexpr auto kHintsKept = 2s;
/// The left stick presses a direction past the first share of its way, and lets go within the second.
constexpr double kStickPresses = 0.6;
constexpr double kStickHolds = 0.4;

QPointF beyondDeadZone(PadDriver::Stick stick) {
    const double length = std::hypot(stick.x, stick.y);
    if (length <= Gamepads::kDeadZone)
        return {};
    return QPointF(stick.x, stick.y) / length *
           std::min(1.0, (length - Gamepads::kDeadZone) / (1 - Gamepads::kDeadZone));
}

/// One direction at most. The one that is held stays until the stick has clearly left it.
PadButtons directionOf(PadDriver::Stick stick, const PadButtons& before) {
    const std::array pushes{-stick.x, stick.x, -stick.y, stick.y};
    const auto* furthest = std::ranges::max_element(pushes);
    const auto first = static_cast<std::size_t>(PadButton::StickLeft);
    for (std::size_t way = 0; way < pushes.size(); ++way)
        if (before[first + way] && pushes[way] > kStickHolds * std::max(1.0, *furthest / kStickPresses))
            return PadButtons().set(first + way);
    return PadButtons().set(first + (furthest - pushes.begin()), *furthest > kStickPresses);
}

} // namespace

Gamepads::Gamepads(QObject* parent) : QObject(parent) {
    timer_.callOnTimeout(this, &Gamepads::poll);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &Gamepads::poll, Qt::QueuedConnection);
}

Gamepads& Gamepads::all() {
    static auto* const gamepads = new Gamepads(qApp);
    return *gamepads;
}

QWidget* Gamepads::receiver() {
    for (QWidget* window :
         {QApplication::activePopupWidget(), QApplication::activeModalWidget(), QApplication::activeWindow()})
        if (window != nullptr)
            return window->focusWidget() != nullptr ? window->focusWidget() : window;
    return nullptr;
}

void Gamepads::start() {
    const auto open = reinterpret_cast<OpenPads>(QLibrary::resolve(modulePath("pads"), "petkaOpenPads"));
    driver_.reset(open != nullptr ? open() : nullptr);
    poll();
}

void Gamepads::stop() {
    timer_.stop();
    followPlugs({});
    driver_.reset();
}

void Gamepads::poll() {
    if (!driver_)
        return;
    const std::vector<PadDriver::Reading> readings = driver_->read();
    followPlugs(readings);
    const bool heeded = QApplication::activeWindow() != nullptr;
    for (int index = 0; index < count(); ++index)
        follow(index, heeded ? *std::ranges::find(readings, pads_[index].id, &PadDriver::Reading::id)
                             : PadDriver::Reading());
    if (repeating_ && nextRepeat_.hasExpired()) {
        const PadKey key = *repeating_;
        nextRepeat_.setRemainingTime(kRepeatInterval);
        send(QEvent::KeyPress, key, true);
    }
    if (const std::chrono::milliseconds wanted = heeded && count() > 0 ? kPollInUse : kPollAtRest;
        !timer_.isActive() || timer_.intervalAsDuration() != wanted)
        timer_.start(wanted);
}

void Gamepads::followPlugs(const std::vector<PadDriver::Reading>& readings) {
    if (std::ranges::is_permutation(pads_, readings, {}, &Pad::id, &PadDriver::Reading::id))
        return;
    // The pads' places are about to change, so whatever is held is let go under its old one.
    for (int index = 0; index < count(); ++index)
        follow(index, {});
    const bool lostOne = std::erase_if(pads_, [&](const Pad& pad) {
                             return std::ranges::count(readings, pad.id, &PadDriver::Reading::id) == 0;
                         }) > 0;
    for (const PadDriver::Reading& reading : readings) {
        int slot = 0;
        while (slot < count() && pads_[slot].slot == slot)
            ++slot;
        if (std::ranges::count(pads_, reading.id, &Pad::id) == 0)
            pads_.insert(pads_.begin() + slot, {reading.id, slot});
    }
    inUse_ = inUse_ && count() > 0;
    if (count() > 0)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
    if (lostOne)
        emit pulledOut();
    emit changed();
}

void Gamepads::follow(int index, const PadDriver::Reading& reading) {
    Pad& pad = pads_[index];
    const PadButtons held = reading.held | directionOf(reading.left, pad.held);
    const PadButtons changes = std::exchange(pad.held, held) ^ held;
    pad.move = beyondDeadZone(reading.left);
    pad.aim = beyondDeadZone(reading.right);
    if (held.any() || !pad.move.isNull() || !pad.aim.isNull())
        noteUse(true);
    if (changes.any())
        putOffScreenSaver(); // which knows nothing of pads
    for (int button = 0; button < kPadButtons; ++button) {
        if (!changes[button])
            continue;
        const PadKey key{index, static_cast<PadButton>(button)};
        if (held[button] && key.isDirection()) {
            repeating_ = key;
            nextRepeat_.setRemainingTime(kRepeatDelay);
        } else if (repeating_ && repeating_->code() == key.code()) {
            repeating_.reset();
        }
        send(held[button] ? QEvent::KeyPress : QEvent::KeyRelease, key);
    }
}

void Gamepads::send(QEvent::Type type, PadKey key, bool repeated) {
    QWidget* focus = receiver();
    const bool inMenu =
        QApplication::activePopupWidget() != nullptr || qobject_cast<QMenuBar*>(focus) != nullptr;
    QKeyEvent event(type, key.code(), Qt::NoModifier, {}, repeated);
    const bool claimed =
        !inMenu && focus != nullptr && QApplication::sendEvent(focus, &event) && event.isAccepted();
    if (!claimed && type == QEvent::KeyPress)
        emit unclaimed(key.plainButton(), repeated);
}

void Gamepads::noteUse(bool byPad) {
    if (byPad)
        keptUntil_.setRemainingTime(kHintsKept);
    else if (!keptUntil_.hasExpired())
        return;
    if (std::exchange(inUse_, byPad) != byPad)
        emit changed();
}

void Gamepads::rumble(int pad) {
    if (inUse_ && pad < count())
        driver_->rumble(pads_[pad].id);
}

bool Gamepads::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->spontaneous() &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        noteUse(false);
    return false;
}

} // namespace petka
