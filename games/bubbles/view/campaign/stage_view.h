#pragma once

#include "games/bubbles/model/campaign/stage_round.h"
#include "games/bubbles/view/court/court_view.h"

namespace petka::bubbles {

/// Shows a stage, with its goals, lives, score and clock.
class StageView final : public CourtView {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    StageView(const StageRound& round, const QPen& line, const FormParts* parts)
        : CourtView(round.court(), line, parts), round_(round) {}

    Impact show(const Event& event) override;
    Tension tension() const override;
    Summary summary(const Result& result) const override;
    std::optional<QPointF> ghostAt(QPointF position) const override { return position; }

private:
    void paintBehind(Canvas& canvas) const override;
    void paintFigures(Canvas& canvas) const override;
    void paintProgress(Canvas& canvas) const;
    void paintClock(Canvas& canvas) const;
    /// Returns the lives to show. A lone player's spare lives are among them.
    int lives() const;

    const StageRound& round_;
};

} // namespace petka::bubbles
