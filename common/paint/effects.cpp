#include "common/paint/effects.h"

#include "common/paint/drawing.h"

#include <cmath>

namespace petka {
namespace {

/// Bounds the cost of a frame, however much happens at once.
constexpr std::size_t kMostParticles = 220;
constexpr double kDragPerSecond = 3;
/// Rings up to this radius are frequent, and are cached as sprites. Larger ones are drawn, to save memory.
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
        canvas.sprite(
            {"ring", picture, qRound(16 * radius), colour.rgb()}, at, radius + half,
            [&](QPainter& painter) { fillRing(painter, {}, radius - half, radius + half, colour); });
    else
        canvas.draw(squareAround(at, radius + half),
                    [=](QPainter& painter) { fillRing(painter, at, radius - half, radius + half, colour); });
}

} // namespace

void Effects::add(Particle item) {
    if (particles_.size() >= kMostParticles)
        particles_.erase(particles_.begin());
    particles_.push_back(std::move(item));
}

void Effects::burst(QPointF at, const QColor& colour, const Burst& burst) {
    for (int i = 0; i < burst.count; ++i) {
        const double speed = burst.speed * (0.35 + 0.65 * randomFraction());
        const double size = burst.size * (0.6 + 0.6 * randomFraction());
        const double lifetime = burst.seconds * (0.7 + 0.3 * randomFraction());
        const QPointF velocity = polar(speed, 360 * randomFraction());
        add({Particle::Kind::Spark, at, colour, size, lifetime, velocity, burst.gravity});
    }
}

void Effects::ring(QPointF at, double fromRadius, double toRadius, const QColor& colour) {
    add({.kind = Particle::Kind::Ring,
         .at = at,
         .colour = colour,
         .size = fromRadius,
         .lifetime = 0.35,
         .finalSize = toRadius});
}

void Effects::floatText(QPointF at, const QString& text, double size, const QColor& colour,
                        const QColor& outline) {
    add({.kind = Particle::Kind::Words,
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
        const double x = randomFraction();
        const double y = randomFraction();
        burst(area.topLeft() + QPointF(x * area.width(), 0.6 * y * area.height()),
              QColor::fromHsv(i * 36, 210, 245),
              {.count = 12, .speed = reach / 2.5, .size = reach / 150, .gravity = reach / 2, .seconds = 0.8});
    }
}

void Effects::advance(double seconds) {
    for (Particle& item : particles_) {
        item.age += seconds;
        item.at += item.velocity * seconds;
        item.velocity =
            item.velocity * std::exp(-kDragPerSecond * seconds) + QPointF(0, item.gravity * seconds);
    }
    std::erase_if(particles_, [](const Particle& item) { return item.age >= item.lifetime; });
}

void Effects::shift(QPointF by) {
    for (Particle& item : particles_) {
        item.at += by;
        item.start += by;
    }
}

void Effects::paint(Canvas& canvas) const {
    using enum Particle::Kind;
    for (const Particle& item : particles_) {
        if (item.kind == Words ? canvas.countingDown() : canvas.reducedMotion())
            continue;
        const double t = item.age / item.lifetime;
        switch (item.kind) {
        case Spark: {
            // Diameters are rounded to whole pixels, so that a few cached sprites serve all sparks.
            const double perUnit = 2 * canvas.viewport().scale();
            const int pixels = qRound(perUnit * item.size * (1 - t * t));
            canvas.sprite({"spark", pixels, item.colour.rgb()}, item.at, pixels / perUnit,
                          [&](QPainter& p) { fillCircle(p, {}, pixels / perUnit, item.colour); });
            break;
        }
        case Ring: paintRing(canvas, item.at, item.size, item.finalSize, item.colour, t); break;
        case Words: {
            const double half = 0.5 * item.size * static_cast<double>(item.text.size() + 1);
            canvas.sprite(
                {"floating", qHash(item.text), item.colour.rgb(), qRound(item.size)},
                canvas.reducedMotion() ? item.start : item.at, {-half, -item.size, 2 * half, 2 * item.size},
                [&](QPainter& p) {
                    drawOutlinedText(p, {}, item.text, item.size, item.colour, item.outline);
                },
                std::min(1.0, 3 * (1 - t)));
            break;
        }
        }
    }
}

} // namespace petka
