#include "common/paint/playfield.h"

#include "common/paint/drawing.h"
#include "common/paint/enlarge.h"

#include <QPaintEvent>

namespace petka {
namespace {

constexpr qsizetype kLeastCacheBytes = qsizetype{8} << 20;
/// Enlarging more device pixels than this takes longer than a frame at 120 Hz.
constexpr double kMostZoomedPixels = 6e6;

} // namespace

Playfield::Playfield(const QRectF& world, std::function<void(Canvas&)> paint, QWidget* parent)
    : QWidget(parent), world_(world), paint_(std::move(paint)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Playfield::setWorld(const QRectF& world) {
    if (std::exchange(world_, world) != world)
        forgetArt();
}

void Playfield::forgetArt() {
    if (!artHeld_)
        sprites_.clear();
    refreshAll();
}

QPixmap Playfield::snapshot() {
    const QRect area = viewport().toWidget(world_).adjusted(2, 2, -2, -2) & rect();
    QPixmap picture(area.size() * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    if (!picture.isNull()) {
        QPainter painter(&picture);
        painter.translate(-area.topLeft());
        compose().paint(painter, area);
    }
    return picture;
}

void Playfield::refreshAll() {
    if (collage_)
        collage_.emplace(devicePixelRatioF());
    update();
}

void Playfield::setCurtain(const QColor& colour, double cover, int count) {
    curtain_ = withAlpha(colour, cover);
    count_ = count;
    refreshAll();
}

void Playfield::moveCamera(const std::function<void(Camera&)>& move) {
    const Camera before = camera_;
    const double zoomBefore = zoom();
    if (reducedMotion_)
        camera_ = {};
    else
        move(camera_);
    if (before.isShaking() || camera_.isShaking() || zoomBefore != zoom())
        refreshAll();
}

bool Playfield::canZoom() const {
    const QSizeF pixels = QSizeF(size()) * devicePixelRatioF();
    return pixels.width() * pixels.height() <= kMostZoomedPixels;
}

void Playfield::resetCamera() {
    moveCamera([](Camera& camera) { camera = {}; });
}

void Playfield::fitCache() {
    const Viewport view = viewport();
    // Moving to a screen with another pixel ratio changes the scale without a resize.
    if (std::exchange(spriteScale_, view.scale()) != view.scale())
        sprites_.clear();
    const double screenBytes = 4.0 * width() * height() * view.pixelRatio() * view.pixelRatio();
    sprites_.setMaxCost(std::max(kLeastCacheBytes, static_cast<qsizetype>(screenBytes * cachedScreens_)));
}

Collage Playfield::compose() {
    fitCache();
    Collage collage(devicePixelRatioF());
    Canvas canvas(collage, viewport(), sprites_, reducedMotion_);
    canvas.setCountingDown(count_ > 0);
    paint_(canvas);
    return collage;
}

void Playfield::refreshChanges() {
    if (!collage_ || collage_->empty() || !isVisible() || camera_.isShaking() ||
        (canZoom() && camera_.isMoving())) {
        collage_.emplace(devicePixelRatioF());
        update();
        return;
    }
    const Collage& shown = *collage_;
    Collage next = compose();
    QRegion changes = next.changesSince(shown, size());
    if (zoom() > 1) {
        const QTransform toZoomed =
            QTransform::fromScale(zoom(), zoom()).translate(-closeUp().left(), -closeUp().top());
        for (const QRect& part : QRegion(changes))
            changes += toZoomed.mapRect(part).adjusted(-3, -3, 3, 3) & rect();
    }
    awaitsWholePaint_ = changes == rect();
    update(changes);
    collage_ = std::move(next);
}

void Playfield::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    if (collage_) {
        // A whole repaint may be for a change that no frame has reported, such as a new size.
        if (collage_->empty() || (event->region() == rect() && !awaitsWholePaint_))
            collage_ = compose();
        awaitsWholePaint_ = false;
        paintFrame(painter, *collage_, event->region());
    } else {
        paintFrame(painter, compose(), event->region());
    }
    if (count_ > 0)
        paintCurtain(painter);
}

void Playfield::paintFrame(QPainter& painter, const Collage& frame, const QRegion& region) const {
    if (zoom() > 1)
        paintZoomed(painter, frame, region);
    else if (camera_.isShaking())
        paintShaken(painter, frame);
    // Both layers at once are quicker, since each strip is finished while it is in the processor's cache.
    frame.paint(painter, region,
                zoom() > 1 || camera_.isShaking() ? Collage::Layer::Overlay : Collage::Layer::Both);
}

void Playfield::paintShaken(QPainter& painter, const Collage& frame) const {
    const double ratio = devicePixelRatioF();
    const QPointF offset = QPointF((camera_.offset() * height() * ratio).toPoint()) / ratio;
    // The edges that the moved picture leaves bare show the unmoved one.
    frame.paint(painter, QRegion(rect()) - rect().translated(offset.toPoint()).adjusted(1, 1, -1, -1),
                Collage::Layer::Scene);
    const Placed moved(painter, offset);
    frame.paint(painter, rect(), Collage::Layer::Scene);
}

// The close-up stays within the world, since a game may leave the margins to its overlay.
QRectF Playfield::closeUp() const {
    const double zoom = this->zoom();
    const QRectF whole(viewport().toWidget(world_.topLeft()), viewport().toWidget(world_.bottomRight()));
    const QRectF part({}, whole.size() / zoom);
    const QPointF wanted = viewport().toWidget(camera_.focus()) - camera_.offset() * height() - part.center();
    const QPointF corner(std::clamp(wanted.x(), whole.left(), whole.left() + (whole.width() - part.width())),
                         std::clamp(wanted.y(), whole.top(), whole.top() + (whole.height() - part.height())));
    return {corner - whole.topLeft() / zoom, QSizeF(size()) / zoom};
}

// The scene is put together at its usual scale and then enlarged. Enlarging each piece would leave seams, and
// drawing the sprites anew would stall a frame.
void Playfield::paintZoomed(QPainter& painter, const Collage& frame, const QRegion& region) const {
    const double ratio = devicePixelRatioF();
    const QTransform toPixels = QTransform::fromScale(ratio, ratio);
    const Placed inPixels(painter, {}, 1 / ratio);
    paintEnlarged(painter, size() * ratio, toPixels.mapRect(closeUp()), inDevicePixels(region, ratio),
                  [&](QPainter& artist, const QRect& part) {
                      artist.scale(ratio, ratio);
                      frame.paint(artist, toPixels.inverted().mapRect(QRectF(part)).toAlignedRect(),
                                  Collage::Layer::Scene);
                  });
}

void Playfield::paintCurtain(QPainter& painter) const {
    painter.fillRect(rect(), curtain_);
    painter.setRenderHint(QPainter::Antialiasing);
    drawOutlinedText(painter, QPointF(width() / 2.0, height() / 3.0), QString::number(count_), height() / 5.0,
                     Qt::white, QColor(0x1C1622));
}

// A hidden game drops its cached art too, so that memory does not add up over the games.
bool Playfield::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize || type == QEvent::Hide || type == QEvent::LanguageChange)
        forgetArt();
    return QWidget::event(event);
}

} // namespace petka
