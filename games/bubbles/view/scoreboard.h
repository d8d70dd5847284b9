#pragma once

#include "common/widgets/meter.h"
#include "common/widgets/widgets.h"
#include "games/bubbles/model/park.h"

namespace petka::bubbles {

/// The panel below the playfield: the time bar, balloons hit, points, seconds, shots, wave and player's name.
class Scoreboard : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    Scoreboard();

    /// Shows the round's time and counts. The wave's number is hidden if `wave` is 0.
    void display(const Park& round, int wave);
    /// Shows the player's name, and makes the next `display` rewrite its labels, as a new language requires.
    void setPlayer(const QString& player);
    /// With reduced motion, the time bar is a steady red when time is low, instead of pulsing to yellow.
    void setReducedMotion(bool reducedMotion) { reducedMotion_ = reducedMotion; }

private:
    /// The pops, points, seconds, shots and wave that the labels show, or empty if they need rewriting.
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
