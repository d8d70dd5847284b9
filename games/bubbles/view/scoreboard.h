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

    /// Shows the round's time and counts. The wave's number is hidden if `wave` is 0.
    void display(const Park& round, int wave);
    /// Shows the player's name. Also call it when the language changes, to have the labels rewritten.
    void setPlayer(const QString& player);
    /// With reduced motion, low time is a steady red instead of a swing between red and yellow.
    void setReducedMotion(bool reducedMotion) { reducedMotion_ = reducedMotion; }

private:
    /// The counts that the labels show. The labels are rewritten only when these change.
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
