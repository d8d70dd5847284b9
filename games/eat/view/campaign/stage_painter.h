#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/view/campaign/giant_act.h"
#include "games/eat/view/campaign/lens.h"

#include <QCoreApplication>

namespace petka::eat {

/// Paints a stage, and keeps the animations, such as particles, that its events start.
class StagePainter {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    StagePainter() = default;
    ~StagePainter() = default;
    Q_DISABLE_COPY_MOVE(StagePainter)

    Impact show(const Event& event, const StageRound& round);
    std::optional<Entrance> entrance() const { return giant_.entrance(); }
    void advance(double seconds, const StageRound& round);
    void paint(Canvas& canvas, const StageRound& round) const;

private:
    struct Morsel {
        Ball ball;
        QColor colour;
        double age = 0;
    };

    Impact showBite(const Event& event, const StageRound& round);
    void paintBall(const Lens& lens, const StageRound& round) const;

    Effects effects_; ///< The effects are in screen coordinates.
    GiantAct giant_{effects_};
    Jolt ball_;
    std::vector<Morsel> morsels_;
    std::optional<Vec> lastViewCentre_;
    double mouth_ = 0;
    double veil_ = 0; ///< The opacity of the colour that covers the world after a jump through a portal.
    double secondsSinceLastLife_ = 0;
};

} // namespace petka::eat
