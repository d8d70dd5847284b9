#pragma once

#include "common/paint/canvas.h"
#include "common/paint/drawing.h"
#include "games/eat/model/world/swimmer.h"

#include <cmath>

namespace petka::eat {

/// While it exists, a Lens scrolls a canvas to match a View, and paints on it at the View's zoom.
class Lens {
public:
    Lens(Canvas& canvas, const View& view)
        : canvas_(canvas), zoom_(view.zoom.real()), visible_(toRect(view.area())) {
        canvas.scrollTo(toPoint(view.centre) / zoom_);
    }
    ~Lens() { canvas_.scrollTo({}); }
    Q_DISABLE_COPY_MOVE(Lens)

    Canvas& canvas() const { return canvas_; }
    double zoom() const { return zoom_; }
    /// Returns the visible part of the world, in world units.
    QRectF visible() const { return visible_; }

    /// Paints `drawing`, of radius 100, scaled to `radius` in steps of 4% so that the sprite can be cached.
    /// Leave the last element of `key.variant` unused, since the size step is stored there.
    template <typename Draw>
    void paint(SpriteKey key, QPointF at, double radius, const QRectF& bounds, Draw drawing,
               double opacity = 1) const {
        constexpr double kSizesApart = 1.04;
        if (!canvas_.exposes(
                {(at + bounds.topLeft() * radius / 100) / zoom_, bounds.size() * radius / 100 / zoom_}))
            return;
        key.variant.back() = qRound(std::log(radius / zoom_) / std::log(kSizesApart));
        const double scale = std::pow(kSizesApart, key.variant.back()) / 100;
        canvas_.sprite(
            key, at / zoom_, {bounds.topLeft() * scale, bounds.size() * scale},
            [&](QPainter& painter) {
                painter.scale(scale, scale);
                drawing(painter);
            },
            opacity);
    }

    /// Paints a dot whose size on the screen does not depend on the zoom.
    void dot(QPointF at, double radius, const QColor& colour, double opacity = 1) const {
        canvas_.sprite(
            {"dot", qRound(4 * radius), static_cast<int>(colour.rgb())}, at / zoom_, squareAround({}, radius),
            [&](QPainter& painter) { fillCircle(painter, {}, radius, colour); }, opacity);
    }

private:
    Canvas& canvas_;
    double zoom_;
    QRectF visible_;
};

} // namespace petka::eat
