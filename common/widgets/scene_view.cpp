#include "common/widgets/scene_view.h"

#include "common/paint/drawing.h"
#include "common/widgets/zoom.h"

namespace petka {

SceneView::SceneView(QPixmap scene) : scene_(std::move(scene)) {
    setObjectName("scene");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

// A tall scene is fitted into a wide box, so that it cannot push the card off the page.
int SceneView::heightForWidth(int width) const {
    return scene_.size().scaled(width, 2 * width / 3, Qt::KeepAspectRatio).height();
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
    fillRounded(painter, pixels.rect(), 10 * zoomOf(*this) * ratio, pixels);
}

} // namespace petka
