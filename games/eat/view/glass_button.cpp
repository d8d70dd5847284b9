#include "games/eat/view/glass_button.h"

#include "common/ui/drawing.h"

namespace petka::eat {

// Its key is Enter or Esc, so it needs no focus.
GlassButton::GlassButton() {
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
}

void GlassButton::paintEvent(QPaintEvent* /*event*/) {
    const QSize pixels = size() * devicePixelRatioF();
    if (const auto look = std::tuple(text(), pixels, underMouse(), isEnabled());
        std::exchange(pictured_, look) != look) {
        picture_ = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter artist(&picture_);
        artist.setRenderHint(QPainter::Antialiasing);
        artist.setPen(QColor(0x666666));
        artist.setBrush(withAlpha(Qt::white, underMouse() && isEnabled() ? 0.27 : 0.12));
        artist.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
        drawFittedText(artist, rect(), text(), 15, isEnabled() ? Qt::white : Qt::gray);
    }
    QPainter(this).drawImage(0, 0, picture_);
}

} // namespace petka::eat
