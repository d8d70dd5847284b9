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

    /// Only the marathon has a `wave`.
    void display(const Park& round, std::optional<int> wave, const QString& player);

private:
    Meter* time_;
    QLabel* hit_ = makeLabel("status");
    QLabel* points_ = makeLabel("status");
    QLabel* seconds_ = makeLabel("status");
    QLabel* shots_ = makeLabel("note");
    QLabel* wave_ = makeLabel("note");
    QLabel* player_ = makeLabel("note");
};

} // namespace petka::bubbles
