#include "common/widgets/meter.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {

Meter::Meter(const QColor& track, const QColor& fill, int maximum)
    : track_(track), fill_(fill), maximum_(maximum) {
    setObjectName("meter");
    setFixedHeight(16);
}

void Meter::setValue(int value) {
    if (std::exchange(value_, value) != value)
        update();
}

void Meter::setMaximum(int maximum) {
    if (std::exchange(maximum_, maximum) != maximum)
        update();
}

void Meter::setLook(const QColor& fill, bool striped) {
    if (fill == fill_ && striped == striped_)
        return;
    fill_ = fill;
    striped_ = striped;
    update();
}

void Meter::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, rect(), height() / 2.0, track_);
    const double zoom = zoomOf(*this);
    painter.scale(zoom, zoom);
    const QSizeF whole = QSizeF(size()) / zoom;
    QRectF filled = QRectF({}, whole).adjusted(2, 2, -2, -2);
    if (value_ == 0)
        return;
    filled.setWidth(std::lerp(filled.height(), filled.width(), static_cast<double>(value_) / maximum_));
    fillRounded(painter, filled, filled.height() / 2, fill_);
    if (!striped_)
        return;
    painter.setClipRect(filled.adjusted(3, 0, -3, 0));
    painter.setPen(QPen(QColor(0, 0, 0, 150), 4));
    for (int x = 0; x < filled.right(); x += 14)
        painter.drawLine(QLineF(x, whole.height(), x + whole.height(), 0));
}

} // namespace petka
