#pragma once

#include "common/widgets/meter.h"
#include "common/widgets/widgets.h"
#include "games/bubbles/model/park.h"

namespace petka::bubbles {

/// The band below the ground: the time bar, the three counts, and the status bar with the shots.
class Scoreboard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    Scoreboard();

    /// A `wave` of 0 is not shown.
    void display(const Park& round, int wave);
    /// Call it when the language changes too.
    void setPlayer(const QString& player);
    /// With reduced motion, low time is a steady red instead of a swing between red and yellow.
    void setReducedMotion(bool reducedMotion) { reducedMotion_ = reducedMotion; }

private:
    /// The counts that the labels show, so that a frame with no news costs nothing.
    std::optional<std::array<int, 5>> shown_;
    bool reducedMotion_ = false;
    Meter* time_;
    QLabel* hit_ = makeLabel("status");
    QLabel* points_ = makeLabel("status");
    QLabel* seconds_ = makeLabel("status");
    QLabel* shots_ = makeLabel("note");
    QLabel* wave_ = makeLabel("note");
    QLabel* player_ = makeLabel("note");
};

} // namespace petka::bubbles
