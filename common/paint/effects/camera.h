#pragma once

#include <QPointF>

namespace petka {

/// Returns the share of its gap that a camera, or anything else that follows, closes in `seconds`.
double gapClosedIn(double seconds, double halfLifeSeconds = 0.15);

/// The shake and the zoom of a Playfield's picture. Neither changes what the pointer points at.
class Camera {
public:
    /// Starts a shake along `direction`, unless a stronger one is going on. `strength` runs from 0 to 1.
    void shake(double strength, QPointF direction);
    /// Glides to `zoom`, around the point `focus` of the playfield's world. Does nothing if it is headed
    /// there already.
    void moveIn(QPointF focus, double zoom);
    void moveOut() { moveIn(focus_, 1); }
    void advance(double seconds);

    bool isShaking() const { return strength() > 0; }
    bool isMoving() const { return isShaking() || zoom() != toZoom_; }
    /// Returns the shake's displacement, in heights of the playfield.
    QPointF offset() const;
    double zoom() const;
    QPointF focus() const { return focus_; }

private:
    double strength() const;

    QPointF blow_; ///< The direction of the shake, with its first strength as the length.
    double shakeSeconds_ = 0;
    QPointF focus_;
    double fromZoom_ = 1;
    double toZoom_ = 1;
    double glideSeconds_ = 0;
};

} // namespace petka
