#include "common/widgets/scene_view.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {

SceneView::SceneView(QPixmap scene) : scene_(std::move(scene)) {
    setObjectName("scene");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

// A tall scene is fitted into a wide box, so that it cannot push the card off the page. Enlarged text gets
// some of that room.
int SceneView::heightForWidth(int width) const {
    const double tallest = 290 * zoomOf(*this) / textScaleOf(*this);
    return scene_.size().scaled(width, qRound(tallest), Qt::KeepAspectRatio).height();
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    const double ratio = devicePixelRatioF();
    const QPixmap fitted = scene_.scaled(size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(
        (QPointF(width() * ratio - fitted.width(), height() * ratio - fitted.height()) / 2).toPoint());
    QImage pixels = fitted.toImage();
    pixels.setDevicePixelRatio(1);
    const double radius = 10 * zoomOf(*this) * ratio;
    fillRounded(painter, pixels.rect(), radius, pixels);
    // The outline shows where a pale or a black scene ends on a card of the same colour.
    painter.setPen(QPen(QColor(128, 128, 128, 110), ratio));
    painter.drawRoundedRect(QRectF(pixels.rect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
}

} // namespace petka
