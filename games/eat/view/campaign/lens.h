#pragma once

#include "common/paint/canvas.h"
#include "common/paint/drawing.h"
#include "games/eat/model/campaign/swimmer.h"

#include <cmath>

namespace petka::eat {

/// Paints things of the world through the view, for as long as it lives. The zoom never stops changing, so
/// a picture is drawn only at sizes that are 4% apart, and serves until the next one is nearer.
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
    /// In the world's units.
    QRectF visible() const { return visible_; }

    /// `drawing` has a radius of 100 and stays within `bounds`. `key` leaves its third number to the size.
    template <typename Draw>
    void paint(SpriteKey key, QPointF at, double radius, const QRectF& bounds, Draw drawing,
               double opacity = 1) const {
        constexpr double kSizesApart = 1.04;
        if (!canvas_.exposes(squareAround(at / zoom_, 2.2 * radius / zoom_)))
            return;
        key.third = qRound(std::log(radius / zoom_) / std::log(kSizesApart));
        const double scale = std::pow(kSizesApart, key.third) / 100;
        canvas_.sprite(
            key, at / zoom_, {bounds.topLeft() * scale, bounds.size() * scale},
            [&](QPainter& painter) {
                painter.scale(scale, scale);
                drawing(painter);
            },
            opacity);
    }

    /// A small mark that has one size on the screen at any zoom.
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
