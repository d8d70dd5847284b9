#pragma once

#include "common/paint/canvas.h"

namespace petka {

/// Returns a damped swing that starts at 1 and has died away at `t` = 1.
double spring(double t);
/// Rises from 0 to 1 as `t` does, but overshoots on the way, like something that pops up.
double popUp(double t);

/// A figure's answer to a blow or a landing.
class Jolt {
public:
    /// Flashes the figure white, swells it on a spring, and knocks it back by `push` for a moment.
    void strike(QPointF push = {});
    /// Flattens the figure on a spring. An `amount` of 1 makes it 0.6 as high and 1.4 as wide.
    void squash(double amount = 1);
    void advance(double seconds);

    bool isOver() const;
    Posture posture() const;

private:
    static constexpr double kLongAgo = 10;

    QSizeF change_; ///< The first change of the figure's width and height, as shares of them.
    QPointF push_;
    double seconds_ = kLongAgo;
    double secondsSinceFlash_ = kLongAgo;
};

} // namespace petka
