#include "common/widgets/card_stack.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

#include <QEvent>

namespace petka {
namespace {

/// Returns the smallest vertical offset that moves `buttons` clear of `pointer`.
int shiftAwayFrom(QPoint pointer, const QRect& buttons) {
    const int gap = buttons.height() / 3; // a hand drifts a little between two clicks
    const QRect danger = buttons.adjusted(-gap, -gap, gap, gap);
    if (!danger.contains(pointer))
        return 0;
    return pointer.y() - (pointer.y() < danger.center().y() ? danger.top() - 1 : danger.bottom() + 1);
}

} // namespace

CardStack::CardStack(const Theme& theme, std::function<bool()> hidesField, QWidget* form)
    : QWidget(form), veil_(theme.backdrop), hidesField_(std::move(hidesField)) {
    setStyleSheet(styleSheetFor(theme));
    hide();
    resize(form->size());
    form->installEventFilter(this);
}

void CardStack::open(Card* card) {
    remove([card](const Card* other) { return other->name() == card->name(); });
    card->setParent(this);
    if (card->avoidsPointer())
        pointerAtQuestion_ = mapFromGlobal(QCursor::pos());
    cards_.push_back(card);
    connect(card, &Card::closeRequested, this, [this, card] { close(card->name()); });
    showTop();
}

void CardStack::close(const QString& name) {
    remove([&name](const Card* card) { return card->name() == name; });
    showTop();
}

void CardStack::closeAll(const QString& except) {
    remove([&except](const Card* card) { return card->name() != except; });
    showTop();
}

void CardStack::remove(const std::function<bool(const Card*)>& unwanted) {
    // Hiding a widget that has the focus would hand it to whatever comes next in the window.
    if (isVisible())
        setFocus();
    std::erase_if(cards_, [&](Card* card) {
        if (!unwanted(card))
            return false;
        card->hide();
        card->deleteLater();
        return true;
    });
}

void CardStack::showTop() {
    for (Card* card : cards_)
        card->setVisible(card == top());
    if (!empty()) {
        rezoom();
        show();
        raise();
    }
    emit changed();
    setVisible(!empty());
    update();
}

void CardStack::rezoom() {
    applyZoom(*this, zoomFor(size()));
    placeTop();
}

// Enlarged text gives way, a step at a time, until the whole card is on the page.
void CardStack::placeTop() {
    constexpr double kTextStep = 0.05;
    Card* card = top();
    if (!card)
        return;
    while (!card->fitInto(size()) && textScaleOf(*this) > 1)
        applyZoom(*this, zoomOf(*this), std::max(1.0, textScaleOf(*this) - kTextStep));
    card->move((width() - card->width()) / 2, (height() - card->height()) / 2);
    if (card->avoidsPointer())
        card->move(card->x(), card->y() + shiftAwayFrom(pointerAtQuestion_, card->buttonArea()));
}

bool CardStack::eventFilter(QObject* /*form*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

bool CardStack::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == kTextScaleChange) {
        rezoom();
        update();
    } else if (event->type() == QEvent::LayoutRequest) {
        placeTop();
        update();
    }
    return QWidget::event(event);
}

void CardStack::paintEvent(QPaintEvent* /*event*/) {
    if (empty())
        return;
    QPainter painter(this);
    if (backdrop_ && top()->name() != "pause")
        backdrop_(painter, rect());
    else
        painter.fillRect(rect(), withAlpha(veil_, hidesField_() ? 1 : 0.55));
    painter.setRenderHint(QPainter::Antialiasing);
    const double zoom = zoomOf(*this);
    painter.scale(zoom, zoom);
    const QRectF card(QPointF(top()->pos()) / zoom, QSizeF(top()->size()) / zoom);
    for (int spread = 2; spread <= 14; spread += 6)
        fillRounded(painter, card.adjusted(-spread, 6 - spread, spread, 6 + spread), 16 + spread,
                    QColor(0, 0, 0, 11));
}

void CardStack::mousePressEvent(QMouseEvent* /*event*/) {
    if (!empty())
        top()->extendGuard();
}

// Tab cycles through the widgets of the top card only.
bool CardStack::focusNextPrevChild(bool next) {
    QWidget* start = window()->focusWidget();
    for (QWidget* widget = start; widget && !empty();) {
        widget = next ? widget->nextInFocusChain() : widget->previousInFocusChain();
        if (widget == start)
            break;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy() && widget->isEnabled() &&
            widget->isVisible() && top()->isAncestorOf(widget)) {
            widget->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

} // namespace petka
