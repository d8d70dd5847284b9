#include "common/input/gamepads.h"

#include "common/input/pad_reader.h"
#include "common/input/screen_saver.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QThread>

namespace petka {
namespace {

using namespace std::chrono_literals;

/// Dead zones, as fractions of a stick's travel. An Xbox pad's right stick rests further off centre.
constexpr double kLeftDeadZone = 0.25;
constexpr double kRightDeadZone = 0.27;
constexpr auto kRepeatDelay = 380ms;
constexpr auto kRepeatInterval = 110ms;
/// Hints keep naming a pad's buttons this long, or a pad and a keyboard together would make them flicker.
constexpr auto kHintsKept = 2s;
/// As fractions of its travel: where the left stick presses a direction, and where it releases it.
constexpr double kStickPresses = 0.6;
constexpr double kStickHolds = 0.4;

QPointF beyondDeadZone(PadDriver::Stick stick, double deadZone) {
    const double length = std::hypot(stick.x, stick.y);
    if (length <= deadZone)
        return {};
    return QPointF(stick.x, stick.y) / length * std::min(1.0, (length - deadZone) / (1 - deadZone));
}

/// Returns at most one direction button. A held direction stays until the stick has clearly left it.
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
    repeater_.callOnTimeout(this, &Gamepads::repeatDirection);
    // Once the application is being destroyed, the reader's thread can no longer delete the reader.
    connect(qApp, &QCoreApplication::aboutToQuit, this, &Gamepads::endReader);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &Gamepads::followFocus, Qt::QueuedConnection);
}

Gamepads::~Gamepads() {
    endReader();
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

void Gamepads::setMappingsFolder(const QDir& folder) {
    mappingsFile_ = QDir::toNativeSeparators(folder.absoluteFilePath("gamecontrollerdb.txt"));
}

void Gamepads::start() {
    endReader();
    auto* thread = new QThread(this);
    reader_ = new PadReader;
    reader_->moveToThread(thread);
    connect(thread, &QThread::finished, reader_, &QObject::deleteLater);
    connect(reader_, &PadReader::changed, this, &Gamepads::receive);
    thread->start();
    QMetaObject::invokeMethod(reader_, [reader = reader_, file = mappingsFile_] { reader->open(file); });
    followFocus();
}

void Gamepads::stop() {
    endReader();
    QCoreApplication::removePostedEvents(this, QEvent::MetaCall);
    receive({});
}

void Gamepads::endReader() {
    if (reader_ == nullptr)
        return;
    const std::unique_ptr<QThread> thread(std::exchange(reader_, nullptr)->thread());
    thread->quit();
    thread->wait();
}

void Gamepads::synchronize() {
    if (reader_ == nullptr)
        return;
    followFocus();
    QMetaObject::invokeMethod(reader_, &PadReader::poll, Qt::BlockingQueuedConnection);
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Gamepads::followFocus() {
    if (reader_ != nullptr)
        QMetaObject::invokeMethod(reader_,
                                  [reader = reader_, focused = QApplication::activeWindow() != nullptr] {
                                      reader->setFocused(focused);
                                  });
}

void Gamepads::receive(const PadDriver::State& state) {
    followUnmapped(std::exchange(state_, state).unmapped);
    followPlugs(state.pads);
    // A press may open a dialog, whose event loop receives newer states. So each pad is looked up afresh.
    for (int index = 0; index < count(); ++index) {
        const auto reading = std::ranges::find(state_.pads, pads_[index].id, &PadDriver::Reading::id);
        const bool heeded = reading != state_.pads.end() && QApplication::activeWindow() != nullptr;
        follow(index, heeded ? *reading : PadDriver::Reading());
    }
}

void Gamepads::followUnmapped(const std::vector<PadDriver::UnmappedPad>& before) {
    if (before == state_.unmapped)
        return;
    for (const PadDriver::UnmappedPad& pad : state_.unmapped)
        if (pad.pressed && std::ranges::count(before, pad) == 0)
            emit unmappedPadPressed(unmappedNotice(QString::fromStdString(pad.name)));
    emit changed();
}

QStringList Gamepads::unmappedPads() const {
    QStringList names;
    for (const PadDriver::UnmappedPad& pad : state_.unmapped)
        names << QString::fromStdString(pad.name);
    return names;
}

Text Gamepads::unmappedNotice(const QString& name) const {
    return [name, file = mappingsFile_] {
        //: %1 is the name of a device, and %2 the path of a file. A mapping is a line that says which button
        //: is which.
        return tr("Petka does not know the buttons of the gamepad “%1”. Add its mapping to %2, and plug it in again.")
            .arg(name, file);
    };
}

void Gamepads::followPlugs(const std::vector<PadDriver::Reading>& readings) {
    if (std::ranges::is_permutation(pads_, readings, {}, &Pad::id, &PadDriver::Reading::id))
        return;
    // The pads' indices are about to change, so held buttons are released under the old indices.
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
    const bool wasTouched = pad.touched();
    const PadButtons held = reading.held | directionOf(reading.left, pad.held);
    const PadButtons changes = std::exchange(pad.held, held) ^ held;
    pad.move = beyondDeadZone(reading.left, kLeftDeadZone);
    pad.aim = beyondDeadZone(reading.right, kRightDeadZone);
    if (wasTouched || pad.touched())
        noteUse(true);
    if (changes.any())
        putOffScreenSaver(); // the system does not count a pad as activity
    for (int button = 0; button < kPadButtons; ++button) {
        if (!changes[button])
            continue;
        const PadKey key{index, static_cast<PadButton>(button)};
        if (held[button] && key.isDirection()) {
            repeating_ = key;
            repeater_.start(kRepeatDelay);
        } else if (repeating_ && repeating_->code() == key.code()) {
            repeating_.reset();
            repeater_.stop();
        }
        send(held[button] ? QEvent::KeyPress : QEvent::KeyRelease, key);
    }
}

void Gamepads::repeatDirection() {
    repeater_.start(kRepeatInterval);
    if (repeating_)
        send(QEvent::KeyPress, *repeating_, true);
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
        inUseUntil_.setRemainingTime(kHintsKept);
    else if (!inUseUntil_.hasExpired() || std::ranges::any_of(pads_, &Pad::touched))
        return;
    if (std::exchange(inUse_, byPad) != byPad)
        emit changed();
}

void Gamepads::rumble(int pad) {
    if (inUse_ && pad < count())
        QMetaObject::invokeMethod(reader_, [reader = reader_, id = pads_[pad].id] { reader->rumble(id); });
}

bool Gamepads::eventFilter(QObject* watched, QEvent* event) {
    // A key that the accessibility bridge has posted again is not spontaneous, but it does come to a window.
    if ((event->spontaneous() || watched->isWindowType()) &&
        (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress))
        noteUse(false);
    return false;
}

} // namespace petka
