#include "common/paint/canvas.h"

namespace petka {

namespace {

constexpr int kLongestCopiedRow = 500;

} // namespace

Canvas::Canvas(QPainter& painter, const Viewport& viewport, SpriteCache& sprites, const QRect& exposed,
               bool reducedMotion)
    : painter_(painter), unscrolled_(viewport), viewport_(viewport), sprites_(sprites), exposed_(exposed),
      reducedMotion_(reducedMotion),
      deviceToWidget_(QTransform::fromScale(1 / viewport.pixelRatio(), 1 / viewport.pixelRatio())) {
    scrollTo({});
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
}

void Canvas::scrollTo(QPointF corner) {
    viewport_ = unscrolled_.scrolledTo(corner);
    painter_.setTransform(viewport_.worldToDevice() * deviceToWidget_);
}

void Canvas::sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                    double opacity) {
    painter_.setOpacity(opacity);
    copy(key, at, bounds, drawing, Qt::transparent);
    painter_.setOpacity(1);
}

void Canvas::backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing) {
    copy(key, at, bounds, drawing, Qt::black);
}

void Canvas::pixels(QPointF at, const QImage& picture) {
    copyToDevice(viewport_.worldToDevice().map(at).toPoint(), picture);
}

void Canvas::fill(const QRectF& area, const QColor& colour) {
    const QRectF exact = viewport_.worldToDevice().mapRect(area);
    inDevicePixels([&] {
        painter_.fillRect(QRect(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)),
                          colour);
    });
}

void Canvas::copy(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                  const QColor& base) {
    const double scale = viewport_.scale();
    const QRect extent = QTransform::fromScale(scale, scale).mapRect(bounds).toAlignedRect();
    if (extent.isEmpty() || !exposes(bounds.translated(at)))
        return;
    const QPoint corner = viewport_.worldToDevice().map(at).toPoint() + extent.topLeft();
    if (const QImage* cached = sprites_.object(key)) {
        copyToDevice(corner, *cached);
        return;
    }
    // Qt copies an opaque picture with memcpy. That is quickest for short rows, but for long ones it is
    // four times slower than blending at some alignments.
    const bool plainCopy = base.alpha() == 255 && extent.width() <= kLongestCopiedRow;
    QImage picture(extent.size(), plainCopy ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    picture.fill(base);
    QPainter artist(&picture);
    artist.setRenderHint(QPainter::Antialiasing);
    artist.setPen(Qt::NoPen);
    artist.translate(-extent.topLeft());
    artist.scale(scale, scale);
    drawing(artist);
    artist.end();
    sprites_.insert(key, new QImage(picture), picture.sizeInBytes());
    copyToDevice(corner, picture);
}

void Canvas::copyToDevice(QPoint corner, const QImage& picture) {
    inDevicePixels([&] { painter_.drawImage(corner, picture); });
}

void Canvas::inDevicePixels(const std::function<void()>& paint) {
    const QTransform world = painter_.transform();
    painter_.setTransform(deviceToWidget_);
    painter_.setRenderHint(QPainter::Antialiasing, false);
    paint();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setTransform(world);
}

} // namespace petka
