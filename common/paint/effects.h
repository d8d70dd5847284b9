#pragma once

#include "common/core/maths/random.h"
#include "common/paint/canvas.h"

#include <vector>

namespace petka {

/// Sparks, rings and floating scores, which are only decoration and never affect the model.
class Effects {
public:
    struct Burst {
        int count = 12;
        double speed = 160; ///< the fastest spark's speed, in units per second
        double size = 3;
        double gravity = 0;
        double seconds = 0.5;
    };

    void burst(QPointF at, const QColor& colour, const Burst& burst);
    void ring(QPointF at, double fromRadius, double toRadius, const QColor& colour);
    void floatText(QPointF at, const QString& text, double size, const QColor& colour, const QColor& outline);
    void confetti(const QRectF& area);

    void advance(double seconds);
    void shift(QPointF by);
    void clear() { particles_.clear(); }
    bool empty() const { return particles_.empty(); }
    void paint(Canvas& canvas) const;

private:
    struct Particle {
        enum class Kind { Spark, Ring, Words };
        Kind kind = Kind::Spark;
        QPointF at;
        QColor colour;
        double size = 0;
        double lifetime = 0;
        QPointF velocity{};
        double gravity = 0;
        double finalSize = 0;
        QString text{};
        QColor outline{};
        double age = 0;
        QPointF start = at;
    };

    void add(Particle item);
    double randomFraction() { return random_.below(1000) / 1000.0; }

    std::vector<Particle> particles_;
    Random random_{0, Stream::Decoration};
};

} // namespace petka
