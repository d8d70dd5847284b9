#pragma once

#include "common/game/match_board.h"
#include "games/bubbles/model/contest/contest.h"
#include "games/bubbles/view/court/court_view.h"

namespace petka::bubbles {

class ContestView final : public CourtView {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    ContestView(const Contest& contest, const QPen& line, const FormParts* parts);

    Impact show(const Event& event) override;
    Tension tension() const override { return {contest_.stepsLeft() <= 2 * kLowStageSteps ? 1.0 : 0.0}; }
    Summary summary(const Result& /*result*/) const override { return board_.summary(); }
    std::vector<Fixed> stands() const override;

private:
    void paintFigures(Canvas& canvas) const override;

    const Contest& contest_;
    MatchBoard board_;
};

} // namespace petka::bubbles
