#include "common/paint/effects/camera.h"

#include "common/paint/drawing.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace petka {
namespace {

constexpr double kShakeSeconds = 0.2;
/// The furthest that a shake moves the picture, as a share of the playfield's height.
constexpr double kShakeReach = 0.028;
/// A glide comes to a full stop, since a camera at rest lets the playfield repaint only what changes.
constexpr double kGlideSeconds = 0.45;

double lengthOf(QPointF vector) {
    return QLineF({}, vector).length();
}

} // namespace

double gapClosedIn(double seconds, double halfLifeSeconds) {
    return 1 - std::exp2(-seconds / halfLifeSeconds);
}

void Camera::shake(double strength, QPointF direction) {
    if (strength <= this->strength())
        return;
    blow_ = strength * (direction.isNull() ? QPointF(0.6, 0.8) : direction / lengthOf(direction));
    shakeSeconds_ = 0;
}

void Camera::moveIn(QPointF focus, double zoom) {
    if (zoom == toZoom_)
        return;
    fromZoom_ = this->zoom();
    toZoom_ = zoom;
    focus_ = focus;
    glideSeconds_ = 0;
}

void Camera::advance(double seconds) {
    shakeSeconds_ += seconds;
    glideSeconds_ += seconds;
}

double Camera::zoom() const {
    return std::lerp(fromZoom_, toZoom_, easeOut(glideSeconds_ / kGlideSeconds));
}

double Camera::strength() const {
    return lengthOf(blow_) * std::max(0.0, 1 - shakeSeconds_ / kShakeSeconds);
}

// The picture swings along the blow, and a little across it.
QPointF Camera::offset() const {
    const double done = std::min(1.0, shakeSeconds_ / kShakeSeconds);
    const double turn = 2 * std::numbers::pi * done;
    const QPointF across(-blow_.y(), blow_.x());
    return kShakeReach * (1 - done) * (blow_ * std::cos(2.5 * turn) + across * 0.3 * std::sin(2 * turn));
}

} // namespace petka
