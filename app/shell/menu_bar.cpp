#include "app/shell/menu_bar.h"

#include "app/shell/appearance.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWindow>

namespace petka {
namespace {

constexpr int kEdgeDelayMs = 350;
constexpr int kEdgePixels = 2;

} // namespace

class MenuBar::Watcher : public QObject {
public:
    explicit Watcher(MenuBar& bar) : bar_(bar) { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        bar_.watch(watched, *event);
        return false;
    }

private:
    MenuBar& bar_;
};

MenuBar::MenuBar() {
    setAutoFillBackground(true);
    edgeTimer_.setSingleShot(true);
    edgeTimer_.setInterval(kEdgeDelayMs);
    connect(&edgeTimer_, &QTimer::timeout, this, [this] {
        pointerOnIt_ = true;
        setRevealed(true);
    });
}

void MenuBar::setCollapsed(bool tucked) {
    if (tucked == isTucked())
        return;
    revealed_ = altHeld_ = pointerOnIt_ = false;
    edgeTimer_.stop();
    watcher_ = tucked ? std::make_unique<Watcher>(*this) : nullptr;
    updateGeometry();
}

void MenuBar::open() {
    setRevealed(true);
    setActiveAction(actions().first());
}

QSize MenuBar::sizeHint() const {
    return isTucked() ? QSize(0, 0) : QMenuBar::sizeHint();
}

QSize MenuBar::minimumSizeHint() const {
    return isTucked() ? QSize(0, 0) : QMenuBar::minimumSizeHint();
}

int MenuBar::heightForWidth(int width) const {
    return isTucked() ? 0 : std::max(QMenuBar::heightForWidth(width), heightFor(font()));
}

int MenuBar::heightFor(const QFont& font) {
    constexpr int kPadding = 6;
    return qRound(1.4 * textPixels(font)) + kPadding;
}

void MenuBar::setRevealed(bool revealed) {
    if (!isTucked())
        return;
    revealed_ = revealed;
    resize(width(), revealed ? QMenuBar::sizeHint().height() : 0);
    raise();
}

// The window's layout collapses the bar whenever it runs, so a revealed bar is expanded again.
void MenuBar::resizeEvent(QResizeEvent* event) {
    QMenuBar::resizeEvent(event);
    if (revealed_ && height() == 0)
        setRevealed(true);
}

void MenuBar::followPointer(int y) {
    pointerOnIt_ = revealed_ && y < height();
    if (y >= kEdgePixels)
        edgeTimer_.stop();
    else if (!revealed_ && !edgeTimer_.isActive())
        edgeTimer_.start();
}

void MenuBar::leaveIfUnused() {
    if (!altHeld_ && !pointerOnIt_ && !hasFocus() && QApplication::activePopupWidget() == nullptr)
        setRevealed(false);
}

void MenuBar::watch(const QObject* watched, const QEvent& event) {
    const QEvent::Type type = event.type();
    if (type == QEvent::MouseMove && watched == window()->windowHandle()) {
        followPointer(qRound(static_cast<const QMouseEvent&>(event).position().y()));
    } else if ((type == QEvent::KeyPress || type == QEvent::KeyRelease) &&
               static_cast<const QKeyEvent&>(event).key() == Qt::Key_Alt) {
        altHeld_ = type == QEvent::KeyPress;
        if (altHeld_ && watched == window()->windowHandle())
            setRevealed(true);
    } else if (type == QEvent::WindowDeactivate) {
        altHeld_ = pointerOnIt_ = false;
    } else if (type != QEvent::FocusOut && type != QEvent::Hide) {
        return;
    }
    if (revealed_)
        QMetaObject::invokeMethod(this, &MenuBar::leaveIfUnused, Qt::QueuedConnection);
}

} // namespace petka
