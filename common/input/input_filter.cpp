#include "common/input/input_filter.h"

#include "common/input/system_keyboard.h"

#include <QApplication>
#include <QScopedValueRollback>

namespace petka {
namespace {

QWidget* widgetAt(const QWindow& window, const QMouseEvent& event) {
    const QWidget* top = QWidget::find(window.winId());
    return top ? top->childAt(event.position().toPoint()) : nullptr;
}

} // namespace

InputFilter::InputFilter(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool InputFilter::eventFilter(QObject* watched, QEvent* event) {
    // Keys are named anew for each card or dialog, in case the player has changed the layout.
    if (event->type() == QEvent::FocusIn)
        system_keyboard::forgetLayout();
    if (!watched->isWindowType() || delivering_)
        return false;
    auto& window = *static_cast<QWindow*>(watched);
    switch (event->type()) {
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease: return filterKey(window, *static_cast<QKeyEvent*>(event));
    case QEvent::FocusOut: doubtfulRelease_.reset(); return false;
    case QEvent::MouseButtonPress: {
        QWidget* widget = widgetAt(window, *static_cast<QMouseEvent*>(event));
        clickedTheSameWidget_ = std::exchange(clicked_, widget) == widget;
        return false;
    }
    case QEvent::MouseButtonDblClick: return !clickedTheSameWidget_;
    default: return false;
    }
}

bool InputFilter::filterKey(QWindow& window, QKeyEvent& event) {
    if (event.type() == QEvent::KeyPress)
        system_keyboard::notePress(event);
    if (event.timestamp() == 0) { // a copy from the accessibility bridge
        moveToFront();
        return false;
    }
    return event.type() == QEvent::KeyRelease ? filterRelease(window, event) : filterPress(window, event);
}

// The filter that was installed last runs first. The list of filters must not change while Qt walks it.
void InputFilter::moveToFront() {
    QMetaObject::invokeMethod(this, [this] { qApp->installEventFilter(this); }, Qt::QueuedConnection);
}

bool InputFilter::filterRelease(QWindow& window, const QKeyEvent& event) {
    deliverDoubtfulRelease();
    if (event.isAutoRepeat() || event.nativeScanCode() == 0 || !system_keyboard::repeatsLookLikeTaps())
        return false;
    lastRelease_ = {event.nativeScanCode(), event.timestamp()};
    if (!system_keyboard::isStillDown(event))
        return false;
    doubtfulRelease_.reset(event.clone());
    doubtfulWindow_ = &window;
    return true;
}

bool InputFilter::filterPress(QWindow& window, QKeyEvent& event) {
    const bool repeat = event.nativeScanCode() != 0 && event.nativeScanCode() == lastRelease_.scanCode &&
                        event.timestamp() == lastRelease_.timestamp;
    if (!repeat) {
        deliverDoubtfulRelease();
        return false;
    }
    doubtfulRelease_.reset();
    if (event.type() == QEvent::KeyPress) {
        QKeyEvent marked(QEvent::KeyPress, event.key(), event.modifiers(), event.nativeScanCode(),
                         event.nativeVirtualKey(), event.nativeModifiers(), event.text(), true);
        deliver(window, marked);
    }
    // Accepting a ShortcutOverride keeps the shortcut from firing again.
    event.accept();
    return true;
}

void InputFilter::deliverDoubtfulRelease() {
    if (const std::unique_ptr<QKeyEvent> release = std::move(doubtfulRelease_); release && doubtfulWindow_)
        deliver(*doubtfulWindow_, *release);
}

void InputFilter::deliver(QWindow& window, QKeyEvent& event) {
    const QScopedValueRollback delivering(delivering_, true);
    // Unlike sendEvent, this leaves a release spontaneous, so the bridge keeps it in order with its press.
    qApp->notify(&window, &event);
}

} // namespace petka
