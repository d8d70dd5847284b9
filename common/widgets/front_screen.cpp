#include "common/widgets/front_screen.h"

#include "common/paint/drawing.h"
#include "common/text/clock.h"

#include <QKeyEvent>

namespace petka {
namespace {

constexpr std::chrono::seconds kDatePollInterval{5};

} // namespace

FrontScreen::FrontScreen(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    midnight_.setObjectName("midnight");
    connect(&midnight_, &QTimer::timeout, this, &FrontScreen::followDate);
}

// One timer set for midnight would stand still while the computer sleeps, so the date is polled.
void FrontScreen::followDate() {
    midnight_.start(kDatePollInterval);
    if (const QDate today = clock::today(); std::exchange(today_, today) != today)
        refresh();
}

bool FrontScreen::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Show || (type == QEvent::WindowActivate && isVisible())) {
        followDate();
    } else if (type == QEvent::Resize || type == kTextScaleChange) {
        rezoom();
    } else if (type == QEvent::Hide) {
        backdrop_.forget();
        midnight_.stop();
        today_ = {};
        hasHadFocus_ = false;
    }
    return QWidget::event(event);
}

void FrontScreen::takeFocus() {
    QWidget* last = std::exchange(hasHadFocus_, true) ? focusWidget() : nullptr;
    (last != nullptr && last->isVisibleTo(this) && last->isEnabled() ? last : this)->setFocus();
}

void FrontScreen::place(QWidget& child, const QRectF& area) const {
    const double zoom = zoomOf(*this);
    child.setGeometry(QRectF(area.topLeft() * zoom, area.size() * zoom).toAlignedRect());
}

void FrontScreen::rezoom() {
    applyZoom(*this, zoomFor(size()));
    arrange();
    update();
}

void FrontScreen::setBackdrop(Picture picture) {
    backdrop_ = PictureCache(std::move(picture));
    update();
}

Pill* FrontScreen::makeBackButton(const Theme& theme, Text words) {
    auto* button = new Pill(theme, std::move(words), Symbol::Back, this);
    connect(button, &QAbstractButton::clicked, this, &FrontScreen::backRequested);
    return button;
}

void FrontScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    backdrop_.paint(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(zoomOf(*this), zoomOf(*this));
    paint(painter);
}

void FrontScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        event->setAccepted(moveFocusByArrow(*this, *event));
    else if (!event->isAutoRepeat())
        emit backRequested();
}

void Plate::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), 14 * zoomOf(*this), colour_);
}

} // namespace petka
