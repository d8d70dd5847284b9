#include "common/paint/effects/jolt.h"

#include <QEasingCurve>

#include <numbers>

namespace petka {
namespace {

constexpr double kSpringSeconds = 0.23;
constexpr double kFlashSeconds = 0.08;
/// Nothing may flash more than three times a second, since that can set off a seizure.
constexpr double kSecondsBetweenFlashes = 0.34;
constexpr double kSwell = 0.25;
constexpr double kSquash = 0.4;

} // namespace

double spring(double t) {
    return t >= 1 ? 0 : (1 - t) * (1 - t) * std::cos(2.5 * std::numbers::pi * t);
}

double popUp(double t) {
    return QEasingCurve(QEasingCurve::OutBack).valueForProgress(t);
}

void Jolt::strike(QPointF push) {
    change_ = {kSwell, kSwell};
    push_ = push;
    seconds_ = 0;
    if (secondsSinceFlash_ >= kSecondsBetweenFlashes)
        secondsSinceFlash_ = 0;
}

void Jolt::squash(double amount) {
    change_ = QSizeF(kSquash, -kSquash) * amount;
    push_ = {};
    seconds_ = 0;
}

void Jolt::advance(double seconds) {
    seconds_ += seconds;
    secondsSinceFlash_ += seconds;
}

bool Jolt::isOver() const {
    return seconds_ >= kSpringSeconds && secondsSinceFlash_ >= kSecondsBetweenFlashes;
}

Posture Jolt::posture() const {
    const double swing = spring(seconds_ / kSpringSeconds);
    return {.offset = push_ * swing,
            .stretch = swing == 0 ? QSizeF(1, 1) : QSizeF(1, 1) + change_ * swing,
            .flash = secondsSinceFlash_ < kFlashSeconds ? 0.9 : 0};
}

} // namespace petka
