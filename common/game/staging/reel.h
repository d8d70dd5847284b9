#pragma once

#include "common/paint/effects/effects.h"
#include "common/paint/game_loop.h"
#include "common/paint/playfield.h"

namespace petka {

/// A transparent widget that plays a short animation while it is visible, and then stands still.
class Reel : public Playfield {
public:
    void advance(double seconds);

protected:
    Reel(const QRectF& world, double lengthSeconds, bool reducedMotion);

    virtual void paintAt(Canvas& canvas, double seconds) const = 0;
    /// The effects are painted over each frame.
    Effects& effects() { return effects_; }

    void showEvent(QShowEvent* /*event*/) override { loop_.start(); }
    void hideEvent(QHideEvent* /*event*/) override { loop_.stop(); }

private:
    double length_;
    double seconds_ = 0;
    Effects effects_;
    GameLoop loop_;
};

} // namespace petka
