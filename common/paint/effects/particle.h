#pragma once

#include "common/paint/canvas.h"

#include <optional>

namespace petka {

/// One flying bit of a burst.
struct Particle {
    enum class Shape { Dot, Scrap, Star, Smoke };

    Shape shape = Shape::Dot;
    QPointF at;
    QPointF velocity;
    QColor colour;
    double size = 0;
    double gravity = 0;
    double lifetime = 0;
    double degrees = 0;
    std::optional<double> floor{}; ///< The y at which the particle lands and stays.
    bool stays = false;            ///< If true, the particle is left lying when its lifetime ends.
    double age = 0;

    void advance(double seconds);
    bool isOver() const { return floor ? at.y() >= *floor : age >= lifetime; }
    void paint(Canvas& canvas, double opacity = 1) const;
};

} // namespace petka
