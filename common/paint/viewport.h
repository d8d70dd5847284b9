#pragma once

#include "common/core/maths/geometry.h"

#include <QRect>
#include <QTransform>

#include <cmath>

namespace petka {

inline QPointF toPoint(Vec v) {
    return {v.x.real(), v.y.real()};
}

inline Vec toVec(QPointF point) {
    return {Fixed::fromReal(point.x()), Fixed::fromReal(point.y())};
}

inline QRectF toRect(const Box& box) {
    return {toPoint({box.left, box.top}), toPoint({box.right, box.bottom})};
}

/// Fits a game's world into the middle of a widget. The world's origin falls on a whole device pixel.
class Viewport {
public:
    /// If `cell` is above 0, the scale is rounded down to make that length a whole number of device pixels.
    Viewport(const QRectF& world, QSize widget, double pixelRatio, double cell = 0)
        : device_(QSizeF(widget) * pixelRatio), pixelRatio_(pixelRatio),
          scale_(fittingScale(world.size(), device_, cell)),
          origin_((QRectF({}, device_).center() - world.center() * scale_).toPoint()) {}

    /// Returns a copy that is scrolled so that the world's point `corner` is where the origin was.
    Viewport scrolledTo(QPointF corner) const {
        Viewport scrolled = *this;
        scrolled.origin_ -= (corner * scale_).toPoint();
        return scrolled;
    }

    /// Device pixels per world unit.
    double scale() const { return scale_; }
    double pixelRatio() const { return pixelRatio_; }
    /// The whole widget, margins included, in the world's units.
    QRectF visible() const { return {-origin_ / scale_, device_ / scale_}; }

    QTransform worldToDevice() const { return {scale_, 0, 0, scale_, origin_.x(), origin_.y()}; }
    QPointF toWorld(QPointF inWidget) const { return (inWidget * pixelRatio_ - origin_) / scale_; }
    QPointF toWidget(QPointF inWorld) const { return (inWorld * scale_ + origin_) / pixelRatio_; }
    /// Converts to widget pixels, and adds a margin of one pixel so that the result is safe for repainting.
    QRect toWidget(const QRectF& inWorld) const {
        return QRectF(toWidget(inWorld.topLeft()), toWidget(inWorld.bottomRight()))
            .toAlignedRect()
            .adjusted(-1, -1, 1, 1);
    }

private:
    static double fittingScale(QSizeF world, QSizeF device, double cell) {
        const double scale = std::min(device.width() / world.width(), device.height() / world.height());
        return std::max(0.01, cell > 0 ? std::floor(scale * cell) / cell : scale);
    }
    QSizeF device_;
    double pixelRatio_;
    double scale_;
    QPointF origin_;
};

} // namespace petka
