#include "common/paint/effects.h"

#include "common/paint/drawing.h"

#include <cmath>

namespace petka {
namespace {

/// Bounds the cost of a frame, however much happens at once.
constexpr std::size_t kMostBits = 220;
constexpr double kDragPerSecond = 3;
/// A small ring is frequent, and is copied from a few cached pictures. A large one is drawn, to save memory.
constexpr double kLargestCachedRing = 30;
constexpr double kRingPictures = 16;

void paintRing(Canvas& canvas, QPointF at, double fromRadius, double toRadius, const QColor& colour,
               double t) {
    const bool cached = toRadius <= kLargestCachedRing;
    const int picture = qRound(t * kRingPictures);
    const double time = cached ? picture / kRingPictures : t;
    const double radius = std::lerp(fromRadius, toRadius, easeOut(time));
    const double half = 1.6 * (1 - time);
    if (cached)
        canvas.sprite({"ring", picture, qRound(16 * radius), static_cast<int>(colour.rgb())}, at,
                      squareAround({}, radius + half), [&](QPainter& painter) {
                          fillRing(painter, {}, radius - half, radius + half, colour);
                      });
    else
        canvas.draw(squareAround(at, radius + half),
                    [=](QPainter& painter) { fillRing(painter, at, radius - half, radius + half, colour); });
}

} // namespace

double Effects::share() {
    return random_.below(1000) / 1000.0;
}

void Effects::add(Bit bit) {
    if (bits_.size() >= kMostBits)
        bits_.erase(bits_.begin());
    bits_.push_back(std::move(bit));
}

void Effects::burst(QPointF at, const QColor& colour, const Burst& burst) {
    for (int i = 0; i < burst.count; ++i) {
        const double speed = burst.speed * (0.35 + 0.65 * share());
        const double size = burst.size * (0.6 + 0.6 * share());
        const double lifetime = burst.seconds * (0.7 + 0.3 * share());
        const QPointF velocity = polar(speed, 360 * share());
        add({Bit::Kind::Spark, at, colour, size, lifetime, velocity, burst.gravity});
    }
}

void Effects::ring(QPointF at, double fromRadius, double toRadius, const QColor& colour) {
    add({.kind = Bit::Kind::Ring,
         .at = at,
         .colour = colour,
         .size = fromRadius,
         .lifetime = 0.35,
         .finalSize = toRadius});
}

void Effects::floatText(QPointF at, const QString& text, double size, const QColor& colour,
                        const QColor& outline) {
    add({.kind = Bit::Kind::Words,
         .at = at,
         .colour = colour,
         .size = size,
         .lifetime = 0.8,
         .velocity = {0, -5 * size},
         .text = text,
         .outline = outline});
}

void Effects::confetti(const QRectF& area) {
    const double reach = area.width();
    for (int i = 0; i < 10; ++i) {
        const double x = share();
        const double y = share();
        burst(area.topLeft() + QPointF(x * area.width(), 0.6 * y * area.height()),
              QColor::fromHsv(i * 36, 210, 245),
              {.count = 12, .speed = reach / 2.5, .size = reach / 150, .gravity = reach / 2, .seconds = 0.8});
    }
}

void Effects::advance(double seconds) {
    for (Bit& bit : bits_) {
        bit.age += seconds;
        bit.at += bit.velocity * seconds;
        bit.velocity = bit.velocity * std::exp(-kDragPerSecond * seconds) + QPointF(0, bit.gravity * seconds);
    }
    std::erase_if(bits_, [](const Bit& bit) { return bit.age >= bit.lifetime; });
}

void Effects::shift(QPointF by) {
    for (Bit& bit : bits_) {
        bit.at += by;
        bit.start += by;
    }
}

void Effects::paint(Canvas& canvas) const {
    for (const Bit& bit : bits_) {
        if (bit.kind == Bit::Kind::Words ? canvas.countingDown() : canvas.reducedMotion())
            continue;
        const double t = bit.age / bit.lifetime;
        switch (bit.kind) {
        case Bit::Kind::Spark: {
            // Sizes go by whole pixels across, so that a few cached pictures serve a whole shower.
            const double perUnit = 2 * canvas.viewport().scale();
            const int pixels = qRound(perUnit * bit.size * (1 - t * t));
            canvas.sprite({"spark", pixels, static_cast<int>(bit.colour.rgb())}, bit.at,
                          squareAround({}, pixels / perUnit),
                          [&](QPainter& p) { fillCircle(p, {}, pixels / perUnit, bit.colour); });
            break;
        }
        case Bit::Kind::Ring: paintRing(canvas, bit.at, bit.size, bit.finalSize, bit.colour, t); break;
        case Bit::Kind::Words: {
            const double half = 0.5 * bit.size * static_cast<double>(bit.text.size() + 1);
            canvas.sprite(
                {"floating", static_cast<int>(qHash(bit.text)), static_cast<int>(bit.colour.rgb()),
                 qRound(bit.size)},
                canvas.reducedMotion() ? bit.start : bit.at, {-half, -bit.size, 2 * half, 2 * bit.size},
                [&](QPainter& p) { drawOutlinedText(p, {}, bit.text, bit.size, bit.colour, bit.outline); },
                std::min(1.0, 3 * (1 - t)));
            break;
        }
        }
    }
}

} // namespace petka
