#include "common/widgets/setting_fields.h"

#include "common/paint/drawing.h"
#include "common/paint/symbols.h"
#include "common/widgets/zoom.h"

#include <QListView>
#include <QMouseEvent>
#include <QStyleOptionSlider>
#include <QStyledItemDelegate>

namespace petka {
namespace {

/// A switch's size at a zoom of 1, with the room for its focus ring.
constexpr QSizeF kSwitchSize{66, 40};
constexpr int kSwitchTextFlags = Qt::TextWordWrap | Qt::AlignVCenter;

bool isFreshEnter(const QKeyEvent& event) {
    return !event.isAutoRepeat() && (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter);
}

void drawFocusRing(QPainter& painter, const QRectF& area, double zoom, const QColor& colour) {
    const QRectF ring = area.adjusted(1.5 * zoom, 1.5 * zoom, -1.5 * zoom, -1.5 * zoom);
    painter.setPen(QPen(colour, 2.5 * zoom));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ring, ring.height() / 2, ring.height() / 2);
}

} // namespace

Slider::Slider(const Theme& theme, int low, int high, int step) : SidewaysField(theme) {
    setOrientation(Qt::Horizontal);
    setRange(low, high);
    setSingleStep(step);
    setTracking(false);
    connect(this, &QSlider::actionTriggered, this,
            [this, step] { setSliderPosition((sliderPosition() + step / 2) / step * step); });
}

QRect Slider::handle() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

void Slider::mousePressEvent(QMouseEvent* event) {
    setSliderDown(event->button() == Qt::LeftButton);
    if (!handle().contains(event->pos()))
        mouseMoveEvent(event);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown())
        return;
    const int knob = handle().width();
    const int pointed =
        QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - knob / 2, width() - knob);
    setSliderPosition((pointed + singleStep() / 2) / singleStep() * singleStep());
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const double zoom = zoomOf(*this);
    const QPointF centre(QRectF(handle()).center().x(), height() / 2.0);
    const QRectF track(5 * zoom, centre.y() - 6 * zoom, width() - 10 * zoom, 12 * zoom);
    const QColor colour = isEnabled() ? theme().accent : blend(theme().panel, theme().ink, 0.35);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, track, 6 * zoom, blend(theme().panel, theme().ink, 0.18));
    fillRounded(painter, {track.topLeft(), QPointF(centre.x(), track.bottom())}, 6 * zoom, colour);
    fillCircle(painter, centre, 14 * zoom, colour);
    fillCircle(painter, centre, 9 * zoom, Qt::white);
    if (hasFocus())
        drawFocusRing(painter, squareAround(centre, 18.5 * zoom), zoom, theme().ink);
}

// The default delegate of a combo box ignores the style sheet's rules for items.
DropDown::DropDown(const Theme& theme) : SidewaysField(theme) {
    setView(new QListView);
    setItemDelegate(new QStyledItemDelegate(this));
    setSizeAdjustPolicy(AdjustToContents);
}

void DropDown::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setCurrentIndex(std::clamp(currentIndex() + (event->key() == Qt::Key_Left ? -1 : 1), 0, count() - 1));
    else if (isFreshEnter(*event))
        showPopup();
    else
        SidewaysField::keyPressEvent(event);
}

void DropDown::paintEvent(QPaintEvent* event) {
    QComboBox::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Placed placed(painter, {width() - 19 * zoomOf(*this), height() / 2.0}, zoomOf(*this), 90);
    drawSymbol(painter, Symbol::Next, {}, 8, theme().ink);
}

Switch::Switch(const Theme& theme) : SidewaysField(theme) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int Switch::textWidthIn(int width) const {
    return width - qRound((kSwitchSize.width() + 6) * zoomOf(*this));
}

QSize Switch::minimumSizeHint() const {
    return (kSwitchSize * zoomOf(*this)).toSize();
}

int Switch::heightForWidth(int width) const {
    const QRect words = fontMetrics().boundingRect({0, 0, textWidthIn(width), 0}, kSwitchTextFlags, text());
    return std::max(words.height(), minimumSizeHint().height());
}

void Switch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        setChecked(event->key() == Qt::Key_Right);
    else if (isFreshEnter(*event))
        click();
    else
        SidewaysField::keyPressEvent(event);
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
    const double zoom = zoomOf(*this);
    QRectF area({}, kSwitchSize * zoom);
    area.moveCenter({width() - area.width() / 2, height() / 2.0});
    const QRectF track = area.adjusted(5 * zoom, 5 * zoom, -5 * zoom, -5 * zoom);
    const double radius = track.height() / 2;
    const QPointF knob(isChecked() ? track.right() - radius : track.left() + radius, track.center().y());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().ink);
    painter.drawText(QRect(0, 0, textWidthIn(width()), height()), kSwitchTextFlags, text());
    fillRounded(painter, track, radius,
                isChecked() ? theme().accent : blend(theme().panel, theme().ink, 0.35));
    fillCircle(painter, knob, radius - 3 * zoom, Qt::white);
    if (isChecked())
        drawSymbol(painter, Symbol::Tick, knob, 7.5 * zoom, theme().accent);
    if (hasFocus())
        drawFocusRing(painter, area, zoom, theme().ink);
}

} // namespace petka
