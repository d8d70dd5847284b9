#pragma once

#include "games/bubbles/model/tricks/tricks.h"
#include "games/bubbles/view/court/court_view.h"

namespace petka::bubbles {

/// Shows a round of `tricks`, with the trail of the last throw to aim by.
class TricksView final : public CourtView {
    Q_DECLARE_TR_FUNCTIONS(Bubbles)

public:
    TricksView(const Tricks& tricks, const FormParts& parts)
        : CourtView(tricks.court(), parts.line, &parts), tricks_(tricks) {}

    Impact show(const Event& event) override;
    void advance(double seconds, Playfield& playfield) override;
    Tension tension() const override { return {tricks_.darts() <= 2 ? 1.0 : 0.0}; }
    Summary summary(const Result& result) const override;

private:
    void paintBehind(Canvas& canvas) const override;
    void paintFigures(Canvas& canvas) const override;

    const Tricks& tricks_;
    std::vector<QPointF> trail_;
};

} // namespace petka::bubbles
