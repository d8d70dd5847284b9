#pragma once

#include "common/game/staging/impact.h"
#include "games/eat/model/round.h"

namespace petka::eat {

/// Paints a round of a mode, and keeps the animations, such as particles, that its events start.
class RoundPainter {
public:
    Impact show(const Event& event, const Round& round);
    void advance(double seconds, const Round& round);
    void paint(Canvas& canvas, const Round& round) const;

private:
    static constexpr double kWidestGridUnits = 100;

    struct Morsel {
        Ball ball;
        double age = 0;
    };

    void paintGrid(Canvas& canvas) const;
    void paintPlayer(Canvas& canvas, const Round& round) const;
    void paintInvitation(Canvas& canvas, const Round& round) const;

    Effects effects_;
    std::vector<Morsel> morsels_;
    std::optional<QPointF> lastCentre_;
    /// A point where two lines of the background grid cross in the `endless` mode.
    QPointF gridOrigin_;
    double gridUnits_ = kWidestGridUnits;
    std::optional<double> zoomedOut_;
    QPointF gaze_;
    QPointF eatenBy_;
    double mouth_ = 0;
    double seconds_ = 0;
    double secondsSinceLoss_ = 0;
};

} // namespace petka::eat
