#include "common/paint/canvas.h"

namespace petka {
namespace {

constexpr int kLongestCopiedRow = 500;

/// A picture without its clear margins, which cost as much to blend as the rest. Its offset says where it
/// lay.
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
    if (used.isEmpty() || used == picture.rect())
        return picture;
    QImage trimmed = picture.copy(used);
    trimmed.setOffset(used.topLeft());
    return trimmed;
}

} // namespace

Canvas::Canvas(QPainter& painter, const Viewport& viewport, SpriteCache& sprites, const QRect& exposed,
               bool reducedMotion)
    : painter_(&painter), unscrolled_(viewport), viewport_(viewport), sprites_(sprites), exposed_(exposed),
      reducedMotion_(reducedMotion) {
    scrollTo({});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
}

Canvas::Canvas(Collage& collage, const Viewport& viewport, SpriteCache& sprites, bool reducedMotion)
    : collage_(&collage), unscrolled_(viewport), viewport_(viewport), sprites_(sprites),
      exposed_(viewport.toWidget(viewport.visible())), reducedMotion_(reducedMotion) {}

void Canvas::scrollTo(QPointF corner) {
    viewport_ = unscrolled_.scrolledTo(corner);
    if (painter_ != nullptr)
        painter_->setTransform(viewport_.worldToDevice() * deviceToWidget());
}

void Canvas::sprite(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing,
                    double opacity) {
    copy(key, at, bounds, drawing, Qt::transparent, opacity);
}

void Canvas::backdrop(const SpriteKey& key, QPointF at, const QRectF& bounds, const Drawing& drawing) {
    copy(key, at, bounds, drawing, Qt::black, 1);
}

void Canvas::pixels(QPointF at, const QImage& picture) {
    place({{viewport_.worldToDevice().map(at).toPoint(), picture.size()}, picture});
}

void Canvas::fill(const QRectF& area, const QColor& colour) {
    const QRectF exact = viewport_.worldToDevice().mapRect(area);
    const QRect whole(exact.topLeft().toPoint(), exact.bottomRight().toPoint() - QPoint(1, 1));
    if (!whole.isEmpty())
        place({.area = whole, .colour = colour});
}

void Canvas::draw(const QRectF& bounds, Drawing drawing) {
    const QTransform toDevice = viewport_.worldToDevice();
    place({.area = toDevice.mapRect(bounds).toAlignedRect().adjusted(-1, -1, 1, 1),
           .drawing = [toDevice, inWorld = std::move(drawing)](QPainter& painter) {
               painter.setTransform(toDevice, true);
               painter.setRenderHint(QPainter::Antialiasing);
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
    if (const QImage* cached = sprites_.object(key)) {
        place({.area = {corner + cached->offset(), cached->size()}, .picture = *cached, .opacity = opacity});
        return;
    }
    // Qt copies an opaque picture with memcpy. That is quickest for short rows, but for long ones it is
    // four times slower than blending at some alignments. A collage copies mostly short rows.
    const bool plainCopy =
        base.alpha() == 255 && (extent.width() <= kLongestCopiedRow || collage_ != nullptr);
    QImage picture(extent.size(), plainCopy ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
    picture.fill(base);
    QPainter artist(&picture);
    artist.setRenderHint(QPainter::Antialiasing);
    artist.setPen(Qt::NoPen);
    artist.translate(-extent.topLeft());
    artist.scale(scale, scale);
    drawing(artist);
    artist.end();
    picture = withoutMargins(picture);
    sprites_.insert(key, new QImage(picture), picture.sizeInBytes());
    place({.area = {corner + picture.offset(), picture.size()}, .picture = picture, .opacity = opacity});
}

void Canvas::place(Collage::Piece piece) {
    if (collage_ != nullptr) {
        collage_->add(std::move(piece));
        return;
    }
    const QTransform world = painter_->transform();
    painter_->setTransform(deviceToWidget());
    painter_->setRenderHint(QPainter::Antialiasing, false);
    piece.paint(*painter_);
    painter_->setRenderHint(QPainter::Antialiasing);
    painter_->setTransform(world);
}

QTransform Canvas::deviceToWidget() const {
    return QTransform::fromScale(1 / viewport_.pixelRatio(), 1 / viewport_.pixelRatio());
}

} // namespace petka
