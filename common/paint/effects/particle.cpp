#include "common/paint/effects/particle.h"

#include "common/paint/drawing.h"

namespace petka {
namespace {

constexpr double kDragPerSecond = 3;
constexpr int kScrapTurns = 8;

/// A scrap tumbles: as it turns, it also shows its edge and its darker back.
void drawScrap(QPainter& painter, double size, int turn, const QColor& colour) {
    painter.rotate(180.0 * turn / kScrapTurns);
    painter.scale(size, size * std::array{1.0, 0.75, 0.45, 0.75}[turn % 4]);
    const QPainterPath scrap = polygonPath({{-1, -0.6}, {0.8, -0.8}, {1, 0.5}, {-0.6, 0.8}});
    painter.fillPath(scrap.translated(0.14, 0.2), colour.darker(170));
    painter.fillPath(scrap, turn < kScrapTurns / 2 ? colour : colour.darker(112));
}

/// A puff is a cluster of lobes, with a dark rim and a bright core.
void drawPuff(QPainter& painter, double radius, const QColor& colour) {
    const std::array<std::pair<double, QColor>, 2> layers{{{0.54, colour.darker(135)}, {0.46, colour}}};
    for (const auto& [size, shade] : layers)
        for (int lobe = 0; lobe < 5; ++lobe)
            fillCircle(painter, polar((0.42 + 0.1 * (lobe % 2)) * radius, 72 * lobe + 20), size * radius,
                       shade);
    fillCircle(painter, -0.1 * QPointF(radius, radius), 0.48 * radius, blend(colour, Qt::white, 0.55));
}

} // namespace

void Particle::advance(double seconds) {
    age += seconds;
    at += velocity * seconds;
    degrees += seconds * QLineF({}, velocity).length() * 12 / size;
    velocity = velocity * std::exp(-kDragPerSecond * seconds) + QPointF(0, gravity * seconds);
    if (floor)
        at.setY(std::min(at.y(), *floor));
}

void Particle::paint(Canvas& canvas, double opacity) const {
    const double t = stays || floor ? 0 : age / lifetime;
    const double grown =
        shape == Shape::Smoke ? 0.6 + 0.8 * easeOut(t) : 1 - t * t * (shape == Shape::Scrap ? t : 1);
    // Sizes are rounded to steps, so that a few cached sprites serve all particles. Puffs cost most to draw.
    const double sizesApart = shape == Shape::Smoke ? 1.25 : 1.15;
    const int step = qRound(std::log(std::max(0.3, size * grown)) / std::log(sizesApart));
    const double radius = std::pow(sizesApart, step);
    const int turn = shape == Shape::Scrap ? qRound(degrees / 45) % kScrapTurns : 0;
    const auto draw = [&](QPainter& painter) {
        switch (shape) {
        case Shape::Dot: fillCircle(painter, {}, radius, colour); break;
        case Shape::Scrap: drawScrap(painter, radius, turn, colour); break;
        case Shape::Star:
            painter.fillPath(starPath({}, 1.4 * radius, 0.42 * radius, 4), colour);
            fillCircle(painter, {}, 0.3 * radius, Qt::white);
            break;
        case Shape::Smoke: drawPuff(painter, radius, colour); break;
        }
    };
    canvas.sprite({"particle", kScrapTurns * static_cast<int>(shape) + turn, step, colour.rgb()}, at,
                  (shape == Shape::Smoke ? 1.1 : 1.5) * radius, draw,
                  opacity * (shape == Shape::Smoke ? std::min(1.0, 2.2 * (1 - t)) : 1));
}

} // namespace petka
