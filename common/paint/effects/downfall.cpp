#include "common/paint/effects/downfall.h"

#include "common/paint/drawing.h"

#include <QEasingCurve>

#include <numbers>

namespace petka {

Posture postureIn(Downfall downfall, double radius, double t) {
    const double turn = 2 * std::numbers::pi * t;
    const double fading = std::min(1.0, 6 * (1 - t));
    switch (downfall) {
    case Downfall::Burst: {
        const double size = 1 + 1.3 * t * t;
        const double wobble = 0.14 * std::sin(4 * turn);
        return {.stretch = {size + wobble, size - wobble}, .flash = 0.8 * t * t};
    }
    case Downfall::Melt: {
        const double height = 1 - 0.92 * t * t * (3 - 2 * t);
        return {
            .offset = {0, radius * (1 - height)}, .stretch = {1.7 - 0.7 * height, height}, .opacity = fading};
    }
    case Downfall::Whirl: return {.stretch = QSizeF(1, 1) * (1.02 - t * t), .degrees = 1080 * t * t};
    case Downfall::BellyUp:
        return {.offset = radius * QPointF(0.15 * std::sin(1.5 * turn), -1.2 * t * t),
                .stretch = {1, std::cos(std::min(turn, std::numbers::pi))},
                .opacity = fading};
    case Downfall::Deflate:
        return {.offset = 2 * radius * t * QPointF(std::sin(2 * turn), 0.7 * std::abs(std::sin(1.25 * turn))),
                .stretch = QSizeF(1, 1 - 0.3 * t) * (1 - 0.9 * t),
                .degrees = 50 * std::sin(2 * turn)};
    case Downfall::BlinkOut: {
        const double late = std::max(0.0, 2 * t - 1);
        return {.stretch = {(1 + 0.8 * easeOut(2 * t)) * (1.02 - late * late), 1 - 0.95 * easeOut(2 * t)},
                .flash = std::min(1.0, 2 * t)};
    }
    case Downfall::Crash:
        return {.offset = {0, kCrashRadii * radius * t * t},
                .stretch = {1, 1 - 0.3 * t},
                .degrees = 18 * std::sin(turn / 2) + 3 * std::sin(5 * turn)};
    case Downfall::Topple: {
        const double fallen = QEasingCurve(QEasingCurve::OutBounce).valueForProgress(2.5 * t - 1);
        return {.offset = radius * fallen * QPointF(-0.3, 0.4),
                .degrees = -90 * fallen + 14 * std::sin(5 * turn) * (1 - fallen),
                .opacity = fading};
    }
    }
    return {};
}

} // namespace petka
