#include "common/paint/canvas.h"

#include "common/paint/enlarge.h"

namespace petka {
namespace {

/// Crops transparent margins, which cost as much to blend as the rest. The result's offset is the crop's.
QImage withoutMargins(const QImage& picture) {
    const auto shows = [](QRgb pixel) { return pixel != 0; };
    QRect used;
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(reinterpret_cast<const QRgb*>(picture.constScanLine(y)), picture.width());
        const auto first = std::ranges::find_if(row, shows);
        const auto end = std::find_if(row.rbegin(), std::reverse_iterator(first), shows).base();
        used |= QRect(static_cast<int>(first - row.begin()), y, static_cast<int>(end - first),
                      first == end ? 0 : 1);
    }
    // Thin margins are not worth a copy.
    if (used.isEmpty() || 10 * used.width() * used.height() > 9 * picture.width() * picture.height())
        return picture;
    QImage trimmed = picture.copy(used);
    trimmed.setOffset(used.topLeft());
    return trimmed;
}

QImage rendered(const Drawing& drawing, const QRect& extent, double scale, const QColor& base) {
    // Qt copies an opaque picture with memcpy.
    QImage picture(extent.size(),
                   base.alpha() == 255 ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    picture.fill(base);
    QPainter artist(&picture);
    artist.setRenderHint(QPainter::Antialiasing);
    artist.setPen(Qt::NoPen);
    artist.translate(-extent.topLeft());
    artist.scale(scale, scale);
    drawing(artist);
    artist.end();
    return withoutMargins(picture);
}

bool needsSmoothing(const Viewport& viewport) {
    return viewport.visible().height() * viewport.scale() <= kMostSmoothedRows;
}

} // namespace

void Canvas::sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                    double opacity) {
    copy(key, at, bounds, drawing, Qt::transparent, opacity);
}

void Canvas::backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing) {
    copy(key, at, bounds, drawing, Qt::black, 1);
}

void Canvas::pixels(QPointF at, const QImage& picture) {
    collage_.add({{viewport_.worldToDevice().map(at).toPoint(), picture.size()}, picture});
}

QRect Canvas::pixelsOf(const QRectF& area) const {
    const QRectF exact = viewport_.worldToDevice().mapRect(area);
    return {exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1)};
}

void Canvas::fill(const QRectF& area, const QColor& colour) {
    const QRect whole = pixelsOf(area);
    if (!whole.isEmpty())
        collage_.add({.area = whole, .colour = colour});
}

void Canvas::draw(const QRectF& bounds, Drawing drawing) {
    const QTransform toDevice = viewport_.worldToDevice();
    collage_.add({.area = toDevice.mapRect(bounds).toAlignedRect().adjusted(-1, -1, 1, 1),
                  .drawing = [toDevice, smooth = needsSmoothing(viewport_),
                              inWorld = std::move(drawing)](QPainter& painter) {
                      painter.setTransform(toDevice, true);
                      painter.setRenderHint(QPainter::Antialiasing, smooth);
                      painter.setPen(Qt::NoPen);
                      inWorld(painter);
                  }});
}

void Canvas::copy(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                  const QColor& base, double opacity) {
    const double scale = viewport_.scale();
    const QRect extent = QTransform::fromScale(scale, scale).mapRect(bounds).toAlignedRect();
    if (extent.isEmpty() || !exposes(bounds.translated(at)))
        return;
    const QPoint corner = viewport_.worldToDevice().map(at).toPoint() + extent.topLeft();
    QImage picture;
    if (const QImage* cached = sprites_.object(key)) {
        picture = *cached;
    } else {
        picture = rendered(drawing, extent, scale, base);
        sprites_.insert(key, new QImage(picture), picture.sizeInBytes());
    }
    addPosed(picture, corner + picture.offset(), opacity * pose_.opacity);
    if (pose_.flash > 0)
        addPosed(silhouetteOf(picture), corner + picture.offset(), opacity * pose_.opacity * pose_.flash);
}

void Canvas::addPosed(const QImage& picture, QPoint corner, double opacity) {
    if (opacity <= 0)
        return;
    if (pose_.transform.type() <= QTransform::TxTranslate) {
        collage_.add(
            {.area = {pose_.transform.map(corner), picture.size()}, .picture = picture, .opacity = opacity});
        return;
    }
    const bool smooth = needsSmoothing(viewport_);
    // A small sprite that swells for a moment is resized unsmoothed, which looks the same and costs far less.
    constexpr double kSmallSpriteShare = 0.15;
    if (smooth && !pose_.transform.isRotating() && pose_.transform.m11() > 0 && pose_.transform.m22() > 0 &&
        picture.width() < kSmallSpriteShare * viewport_.visible().height() * viewport_.scale()) {
        const QRect area = pose_.transform.mapRect(QRect(corner, picture.size()));
        if (!area.isEmpty())
            collage_.add({.area = area, .picture = picture.scaled(area.size()), .opacity = opacity});
        return;
    }
    collage_.add({.area = pose_.transform.mapRect(QRect(corner, picture.size())).adjusted(-2, -2, 2, 2),
                  .drawing = [=, transform = pose_.transform](QPainter& painter) {
                      painter.setTransform(transform, true);
                      painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
                      painter.setOpacity(opacity);
                      painter.drawImage(corner, picture);
                  }});
}

QImage Canvas::silhouetteOf(const QImage& picture) {
    const SpriteKey key("silhouette", picture.cacheKey() >> 32, picture.cacheKey());
    if (const QImage* cached = sprites_.object(key))
        return *cached;
    QImage white = picture;
    QPainter painter(&white);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(white.rect(), Qt::white);
    painter.end();
    sprites_.insert(key, new QImage(white), white.sizeInBytes());
    return white;
}

Posed::Posed(Canvas& canvas, QPointF pivot, const Posture& posture) : canvas_(canvas), outer_(canvas.pose_) {
    Canvas::Pose& pose = canvas.pose_;
    pose.opacity *= posture.opacity;
    if (canvas.reducedMotion())
        return;
    const QPoint from = canvas.viewport().worldToDevice().map(pivot).toPoint();
    const QPointF to = from + posture.offset * canvas.viewport().scale();
    pose.transform.translate(to.x(), to.y())
        .rotate(posture.degrees)
        .scale(posture.stretch.width(), posture.stretch.height())
        .translate(-from.x(), -from.y());
    pose.flash = std::max(pose.flash, posture.flash);
}

} // namespace petka
