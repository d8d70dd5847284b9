#include "common/paint/effects/effects.h"

#include "common/paint/effects/jolt.h"
#include "common/paint/effects/light.h"
#include "common/paint/sketch.h"

#include <cmath>

namespace petka {
namespace {

// These limits bound the cost of a frame, however much happens at once. The oldest item gives way.
constexpr std::size_t kMostParticles = 260;
constexpr std::size_t kMostAnimations = 90;
constexpr std::size_t kMostDebris = 110;
constexpr std::size_t kMostStains = 28;
constexpr int kMostLargeRings = 2; ///< A ring beyond these is left out.
constexpr std::size_t kCrowdOfAnimations = 14;
/// So many of the oldest bits of debris fade, one step for each newer bit, before they go.
constexpr double kFadingDebris = 12;
/// Rings up to this radius are frequent, and are cached as sprites. Larger ones are drawn, to save memory.
constexpr double kLargestCachedRing = 30;
constexpr double kRingPictures = 16;
constexpr int kStainVarieties = 4;

template <typename Item>
void addWithin(std::size_t most, std::deque<Item>& items, Item item) {
    if (items.size() >= most)
        items.pop_front();
    items.push_back(std::move(item));
}

void paintRing(Canvas& canvas, QPointF at, double fromRadius, double toRadius, const QColor& colour,
               double t) {
    const bool cached = toRadius <= kLargestCachedRing;
    const int picture = qRound(t * kRingPictures);
    const double time = cached ? picture / kRingPictures : t;
    const double radius = std::lerp(fromRadius, toRadius, easeOut(time));
    const double half = std::max(1.6, toRadius / 30) * (1 - time);
    if (cached)
        canvas.sprite(
            {"ring", picture, qRound(16 * radius), colour.rgb()}, at, radius + half,
            [&](QPainter& painter) { fillRing(painter, {}, radius - half, radius + half, colour); });
    else
        canvas.draw(squareAround(at, radius + half),
                    [=](QPainter& painter) { fillRing(painter, at, radius - half, radius + half, colour); });
}

void drawStain(QPainter& painter, double radius, int variety, const QColor& colour) {
    QPainterPath blot;
    blot.setFillRule(Qt::WindingFill);
    blot.addEllipse({}, 0.5 * radius, 0.46 * radius);
    for (int drop = 0; drop < 11; ++drop) {
        const double far = 0.3 + 0.1 * ((3 * drop + variety) % 7);
        const double size = radius * (0.36 - 0.33 * far);
        blot.addEllipse(polar(radius * far, 137.5 * drop + 50 * variety), size, size);
    }
    painter.fillPath(blot, colour);
}

QRectF boundsOfText(const QString& text, double size) {
    const double half = 0.5 * size * static_cast<double>(text.size() + 1);
    return {-half, -size, 2 * half, 2 * size};
}

} // namespace

void Effects::add(Running animation) {
    addWithin(kMostAnimations, animations_, std::move(animation));
}

bool Effects::isCrowded() const {
    return animations_.size() >= kCrowdOfAnimations;
}

void Effects::animate(double seconds, Animation animation) {
    add({Running::Kind::Figure, std::move(animation), seconds});
}

void Effects::after(double seconds, std::function<void(Effects&)> start) {
    if (seconds > 0)
        cues_.push_back({seconds, std::move(start)});
    else
        start(*this);
}

void Effects::burst(QPointF at, const QColor& colour, const Burst& burst) {
    constexpr double kFanDegrees = 80;
    const double middle = -QLineF({}, burst.direction).angle();
    for (int i = 0; i < burst.count; ++i) {
        const double speed = burst.speed * (0.35 + 0.65 * randomFraction());
        const double degrees =
            middle + (burst.direction.isNull() ? 360 : kFanDegrees) * (randomFraction() - 0.5);
        const double size = burst.size * (0.6 + 0.6 * randomFraction());
        const double lifetime = burst.seconds * (0.7 + 0.3 * randomFraction());
        Particle particle{burst.shape,   at,       polar(speed, degrees),  colour,      size,
                          burst.gravity, lifetime, 360 * randomFraction(), burst.floor, burst.stays};
        if (particle.floor)
            *particle.floor += 3 * burst.size * randomFraction();
        addWithin(kMostParticles, particles_, particle);
    }
}

void Effects::ring(QPointF at, double fromRadius, double toRadius, const QColor& colour) {
    const bool large = toRadius > kLargestCachedRing;
    if (large && std::ranges::count(animations_, Running::Kind::LargeRing, &Running::kind) >= kMostLargeRings)
        return;
    add({large ? Running::Kind::LargeRing : Running::Kind::Figure,
         [=](Canvas& canvas, double t) { paintRing(canvas, at, fromRadius, toRadius, colour, t); }, 0.35});
}

void Effects::flare(QPointF at, double radius, const QColor& colour) {
    animate(0.18, [=, size = qRound(radius), glows = !isCrowded()](Canvas& canvas, double t) {
        if (glows)
            paintGlow(canvas, at, 1.4 * size, colour, 1 - t);
        if (t < 0.5)
            canvas.sprite({"flare", size, colour.rgb()}, at, size, [&](QPainter& painter) {
                painter.fillPath(starPath({}, size, 0.42 * size, 7), colour);
                painter.fillPath(starPath({}, 0.72 * size, 0.3 * size, 7), Qt::white);
            });
    });
}

void Effects::blast(QPointF at, double radius, const QColor& colour) {
    using enum Particle::Shape;
    const int fewer = isCrowded() ? 2 : 0;
    burst(at, QColor(0xD9D5E0),
          {.shape = Smoke,
           .count = 3 - fewer,
           .speed = 2.6 * radius,
           .size = radius / 5,
           .gravity = -radius,
           .seconds = 0.6});
    burst(at, colour,
          {.shape = Smoke, .count = 4 - fewer, .speed = 2.8 * radius, .size = radius / 3.6, .seconds = 0.3});
    burst(at, blend(colour, QColor(0xFFF3A0), 0.75),
          {.shape = Smoke, .count = 3 - fewer, .speed = 1.6 * radius, .size = radius / 4.6, .seconds = 0.24});
    burst(at, QColor(0xFFE98A),
          {.shape = Star, .count = 6, .speed = 5 * radius, .size = radius / 11, .seconds = 0.45});
    flare(at, 0.6 * radius, QColor(0xFFE98A));
    ring(at, 0.3 * radius, radius, Qt::white);
}

void Effects::floatText(QPointF at, const QString& text, double size, const QColor& colour,
                        const QColor& outline) {
    const auto paint = [=](Canvas& canvas, double t) {
        const double risen = canvas.reducedMotion() ? 0 : 1.5 * size * easeOut(t);
        canvas.sprite(
            {"floating", qHash(text), colour.rgb(), qRound(size)}, at - QPointF(0, risen),
            boundsOfText(text, size),
            [&](QPainter& painter) { drawOutlinedText(painter, {}, text, size, colour, outline); },
            std::min(1.0, 3 * (1 - t)));
    };
    add({Running::Kind::Words, paint, 0.8});
}

void Effects::shout(QPointF at, const QString& text, double size, const QColor& colour) {
    std::erase_if(animations_, [](const Running& other) { return other.kind == Running::Kind::Shout; });
    const auto paint = [=](Canvas& canvas, double t) {
        const double grown = 0.7 + 0.3 * popUp(5 * t);
        const Posed posed(canvas, at, {.stretch = {grown, grown}, .opacity = std::min(1.0, 4 * (1 - t))});
        canvas.sprite({"shout", qHash(text), colour.rgb(), qRound(size)}, at, boundsOfText(text, size),
                      [&](QPainter& painter) {
                          drawLettering(painter, textPath({}, text, size), 1.7 * size,
                                        blend(colour, Qt::white, 0.75), colour, kOutline);
                      });
    };
    add({Running::Kind::Shout, paint, 1.1});
}

void Effects::confetti(const QRectF& area) {
    constexpr std::array<QRgb, 6> kColours{0xFF4D6D, 0xFFD23F, 0x3DDC84, 0x38B6FF, 0xB478FF, 0xFFFFFF};
    const double reach = area.height();
    for (int volley = 0; volley < 3; ++volley)
        after(0.16 * volley, [=](Effects& effects) {
            for (const QRgb colour : kColours)
                for (const double side : {-1, 1})
                    effects.burst({area.center().x() - side * area.width() / 2, area.bottom()}, colour,
                                  {.shape = Particle::Shape::Scrap,
                                   .count = 4,
                                   .speed = 3.8 * reach,
                                   .size = reach / 75,
                                   .gravity = 0.8 * reach,
                                   .seconds = 1.7,
                                   .direction = {0.4 * side * area.width(), -reach}});
        });
}

void Effects::stain(QPointF at, double radius, const QColor& colour) {
    addWithin(kMostStains, stains_, {at, radius, colour, random_.below(kStainVarieties)});
}

void Effects::advance(double seconds) {
    for (Particle& particle : particles_) {
        particle.advance(seconds);
        if (particle.isOver() && (particle.stays || particle.floor))
            addWithin(kMostDebris, debris_, particle);
    }
    std::erase_if(particles_, std::mem_fn(&Particle::isOver));
    for (Running& animation : animations_)
        animation.age += seconds;
    std::erase_if(animations_, [](const Running& animation) { return animation.age >= animation.lifetime; });
    for (Cue& cue : std::exchange(cues_, {}))
        after(cue.secondsLeft - seconds, std::move(cue.start));
}

void Effects::shift(QPointF by) {
    for (Particle& particle : particles_)
        particle.at += by;
    for (Running& animation : animations_)
        animation.shift += by;
}

void Effects::paint(Canvas& canvas) const {
    if (!canvas.reducedMotion()) {
        paintAnimations(canvas, false);
        for (const Particle& particle : particles_)
            particle.paint(canvas);
    }
    if (!canvas.countingDown())
        paintAnimations(canvas, true);
}

void Effects::paintAnimations(Canvas& canvas, bool words) const {
    for (const Running& animation : animations_) {
        if ((animation.kind >= Running::Kind::Words) != words)
            continue;
        const Scrolled scrolled(canvas, -animation.shift);
        animation.paint(canvas, animation.age / animation.lifetime);
    }
}

void Effects::paintDebris(Canvas& canvas) const {
    const auto opacityOf = [](std::size_t index, std::size_t count, std::size_t most) {
        return std::min(1.0, static_cast<double>(most - count + index + 1) / kFadingDebris);
    };
    for (std::size_t index = 0; index < stains_.size(); ++index) {
        const Stain& stain = stains_[index];
        const int radius = qRound(stain.radius);
        canvas.sprite(
            {"stain", radius, stain.colour.rgba(), stain.variety}, stain.at, radius,
            [&](QPainter& painter) { drawStain(painter, radius, stain.variety, stain.colour); },
            opacityOf(index, stains_.size(), kMostStains));
    }
    for (std::size_t index = 0; index < debris_.size(); ++index)
        debris_[index].paint(canvas, opacityOf(index, debris_.size(), kMostDebris));
}

} // namespace petka
