#include "common/paint/playfield.h"

#include "common/paint/drawing.h"

#include <QPaintEvent>

#include <numbers>

namespace petka {
namespace {

constexpr qsizetype kLeastCacheBytes = qsizetype{8} << 20;
constexpr double kShakeSeconds = 0.22;
/// The furthest that a shake moves the picture, as a share of the playfield's height.
constexpr double kShakeReach = 0.012;

/// Returns the offset, within a unit square, at the share `done` of a shake. It swings and dies away.
QPointF shakeOffset(double done) {
    const double turn = 2 * std::numbers::pi * done;
    return QPointF(std::cos(3 * turn), 0.6 * std::sin(2 * turn)) * (1 - done);
}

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

void Playfield::shake(double strength) {
    const bool wasShaking = isShaking();
    shakeStrength_ = reducedMotion_ ? 0 : strength;
    shakeSeconds_ = 0;
    if (wasShaking || isShaking())
        update();
}

void Playfield::advanceShake(double seconds) {
    if (!isShaking())
        return;
    shakeSeconds_ += seconds;
    if (shakeSeconds_ >= kShakeSeconds)
        shakeStrength_ = 0;
    update();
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
    if (!collage_ || collage_->empty() || !isVisible()) {
        collage_.emplace(devicePixelRatioF());
        update();
        return;
    }
    const Collage& shown = *collage_;
    Collage next = compose();
    const QRegion changes = next.changesSince(shown, size());
    awaitsWholePaint_ = changes == rect();
    update(changes);
    collage_ = std::move(next);
}

void Playfield::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.save();
    if (collage_) {
        // A whole repaint may be for a change that no frame has reported, such as a new size.
        if (collage_->empty() || (event->region() == rect() && !awaitsWholePaint_))
            collage_ = compose();
        awaitsWholePaint_ = false;
        paintFrame(painter, *collage_, event->region());
    } else {
        paintFrame(painter, compose(), event->region());
    }
    painter.restore();
    if (count_ > 0)
        paintCurtain(painter);
}

void Playfield::paintFrame(QPainter& painter, const Collage& frame, const QRegion& region) const {
    if (!isShaking()) {
        frame.paint(painter, region);
        return;
    }
    const double ratio = devicePixelRatioF();
    const double reach = shakeStrength_ * kShakeReach * height();
    const QPointF offset =
        QPointF((shakeOffset(shakeSeconds_ / kShakeSeconds) * reach * ratio).toPoint()) / ratio;
    // The edges that the moved picture leaves bare show the unmoved one.
    painter.save();
    frame.paint(painter, QRegion(rect()) - rect().translated(offset.toPoint()).adjusted(1, 1, -1, -1));
    painter.restore();
    painter.translate(offset);
    frame.paint(painter, rect());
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
