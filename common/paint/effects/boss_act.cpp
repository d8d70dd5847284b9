#include "common/paint/effects/boss_act.h"

#include "common/paint/sketch.h"

#include <numbers>

namespace petka {
namespace {

constexpr double kPuffSeconds = 0.18;
/// The roar comes once the camera has moved in for the entrance.
constexpr double kRoarStartSeconds = 0.45;
constexpr double kRoarSeconds = 0.9;
/// A dying boss shudders under small blasts for this long before its Downfall begins.
constexpr double kShudderSeconds = 0.75;
constexpr QColor kFire(0xFF, 0x9A, 0x1F);

void drawPlaster(QPainter& painter, double size) {
    for (const double degrees : {35, -50}) {
        const Placed strip(painter, {}, size / 20, degrees);
        const Sketch sketch(painter, kOutline, 1.8);
        sketch.box({-20, -6.5, 40, 13}, 0xF6D3A6, 6);
        sketch.patch({-6, -4, 12, 8}, 0xFFF3DF, 2);
    }
}

} // namespace

void BossAct::follow(QPointF centre, double radius, int phase) {
    if (isDying())
        return;
    centre_ = centre;
    radius_ = radius;
    for (; wounds_ < std::min<int>(phase, static_cast<int>(role_.wounds.size())); ++wounds_)
        if (seconds_ > 0) // A continued round shows its old wounds quietly.
            hurt(woundAt(wounds_), 0.8 * radius);
}

void BossAct::hurt(QPointF at, double radius) {
    if (role_.burns) {
        effects_.blast(at, radius, kFire);
        return;
    }
    effects_.flare(at, 0.5 * radius, role_.colour);
    effects_.burst(at, QColor(0xFFD93B),
                   {.shape = Particle::Shape::Star, .count = 6, .speed = 6 * radius, .size = radius / 5});
}

void BossAct::die(double leastRadius) {
    reach_ = std::max(radius_, leastRadius);
    secondsDying_ = 0;
    jolt_ = {};
    effects_.flare(centre_, reach_, Qt::white);
    effects_.after(kDeathSeconds, [at = centre_ + postureIn(role_.downfall, radius_, 1).offset,
                                   radius = reach_, colour = role_.colour](Effects& effects) {
        effects.blast(at, 1.4 * radius, colour);
        effects.burst(at, colour,
                      {.shape = Particle::Shape::Scrap,
                       .count = 32,
                       .speed = 12 * radius,
                       .size = radius / 7,
                       .seconds = 1.1});
    });
}

void BossAct::advance(double seconds) {
    jolt_.advance(seconds);
    seconds_ += seconds;
    if (secondsDying_)
        *secondsDying_ += seconds;
    for (; puffs_ * kPuffSeconds < seconds_; ++puffs_)
        puff();
}

void BossAct::puff() {
    const QPointF somewhere = centre_ + posture().offset + polar(0.65 * radius_, 137.5 * puffs_);
    const Effects::Burst smoke{.shape = Particle::Shape::Smoke,
                               .count = 1,
                               .speed = radius_,
                               .size = radius_ / 7,
                               .gravity = -3 * radius_,
                               .seconds = 0.8};
    if (!secondsDying_) {
        if (role_.burns && wounds_ > 0 && puffs_ % 2 == 0)
            effects_.burst(woundAt(puffs_ / 2 % wounds_), QColor(0x9A96A3), smoke);
    } else if (*secondsDying_ < kShudderSeconds) {
        hurt(somewhere, 0.75 * reach_);
    } else if (*secondsDying_ < kDeathSeconds) {
        effects_.burst(somewhere, role_.colour,
                       {.shape = Particle::Shape::Scrap,
                        .count = 4,
                        .speed = 6 * reach_,
                        .size = reach_ / 8,
                        .seconds = 0.7});
        effects_.burst(somewhere, Qt::white, smoke);
    }
}

Posture BossAct::posture() const {
    const double shudder = 0.05 * radius_ * std::sin(70 * seconds_);
    if (const double falling = secondsDying_.value_or(0) - kShudderSeconds; falling >= 0)
        return postureIn(role_.downfall, radius_, falling / (kDeathSeconds - kShudderSeconds));
    Posture posture = jolt_.posture();
    // A boss is large, so it swells less than a small enemy, and a flash only tints it.
    posture.stretch = (posture.stretch + QSizeF(2, 2)) / 3;
    posture.flash *= 0.6;
    if (const double roar = (seconds_ - kRoarStartSeconds) / kRoarSeconds; roar > 0 && roar < 1) {
        const double swell = std::sin(std::numbers::pi * roar);
        posture.stretch *= 1 + 0.16 * swell;
        posture.offset.rx() += 0.6 * shudder * swell;
    }
    if (secondsDying_) {
        // The shudder only shifts the body, since turning a large sprite amid the blasts is too slow.
        posture.offset += QPointF(2.5 * shudder, 0.08 * radius_ * std::sin(43 * seconds_));
        posture.flash = std::max(posture.flash, 0.3 + 0.3 * std::sin(16 * seconds_));
    }
    return posture;
}

void BossAct::paint(Canvas& canvas, const std::function<void()>& paintBody) const {
    if (isGone())
        return;
    Posture now = posture();
    if (canvas.reducedMotion())
        now.opacity = 1 - secondsDying_.value_or(0) / kDeathSeconds;
    const Posed posed(canvas, centre_, now);
    paintBody();
    const int size = qRound(0.24 * radius_);
    for (int wound = 0; role_.plastered && wound < wounds_; ++wound)
        canvas.sprite({"plaster", size}, woundAt(wound), 1.1 * size,
                      [size](QPainter& painter) { drawPlaster(painter, size); });
}

} // namespace petka
