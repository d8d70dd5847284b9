#include "common/widgets/dialog.h"

#include "common/widgets/symbol_icon.h"
#include "common/widgets/widgets.h"
#include "common/widgets/zoom.h"

#include <QApplication>

namespace petka {
namespace {

/// With its title bar, a dialog of this size fits in the smallest window.
constexpr QSize kDialogSize{770, 520};

} // namespace

Dialog::Dialog(const Theme& theme, const Text& title, QWidget* window)
    : QDialog(window), theme_(theme), band_(makeLayout<QHBoxLayout>(new QFrame, 8, {20, 7, 10, 7})),
      body_(makeLayout<QVBoxLayout>(nullptr, 0, {12, 12, 12, 12})) {
    setStyleSheet(dialogStyleSheetFor(theme));
    setFixedSize(kDialogSize);
    whenTranslated(this, [this, title] { setWindowTitle(title()); });
    window->installEventFilter(this);

    setSymbol(*close_, Symbol::Cross);
    setSpokenName(close_, PHRASE("Notice", "Close"));
    close_->setObjectName("close");
    close_->setCursor(Qt::PointingHandCursor);
    connect(close_, &QPushButton::clicked, this, &QDialog::reject);
    band_->parentWidget()->setObjectName("band");
    band_->addWidget(captioned(makeNameLabel("title"), title), 1);
    band_->addWidget(close_);

    auto* whole = makeLayout<QVBoxLayout>(this, 0);
    whole->addWidget(band_->parentWidget());
    whole->addLayout(body_, 1);
}

bool Dialog::event(QEvent* event) {
    if (event->type() == kTextScaleChange)
        zoomDialog(*this, *parentWidget());
    return QDialog::event(event);
}

bool Dialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize)
        zoomDialog(*this, *parentWidget());
    return false;
}

// QDialog would let Enter in any field press a default button.
void Dialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        focusNextPrevChild(event->key() == Qt::Key_Down);
    else if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        reject();
    else
        event->setAccepted(pressFocusedButton(*this, *event) || moveFocusByArrow(*this, *event));
}

void zoomDialog(QWidget& dialog, const QWidget& window) {
    applyZoom(dialog, zoomFor(window.size()));
}

QVBoxLayout* makePanel() {
    auto* panel = new QFrame;
    panel->setObjectName("card");
    return makeLayout<QVBoxLayout>(panel, 8, {16, 12, 16, 14});
}

ScrollPane::ScrollPane() {
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setObjectName("pane");
    // Scrolling at a click would move the widget away from under the pointer.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* /*before*/, QWidget* focus) {
        if (focus != nullptr && isAncestorOf(focus) && QApplication::mouseButtons() == Qt::NoButton)
            ensureWidgetVisible(focus, 0, viewport()->height() / 2);
    });
}

QWidget* ScrollPane::newContent() {
    auto* content = new QWidget;
    content->setObjectName("pane-content");
    setWidget(content);
    return content;
}

// The arrows move the focus, and the pane follows that.
void ScrollPane::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

} // namespace petka
