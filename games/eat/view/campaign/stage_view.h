#pragma once

#include "games/eat/model/campaign/stage_round.h"
#include "games/eat/view/world/world_view.h"

namespace petka::eat {

class StageView final : public WorldView {
    Q_DECLARE_TR_FUNCTIONS(Eat)

public:
    /// `form` is null in a demonstration, which shows no extra goals.
    StageView(const StageRound& round, const GameForm* form) : WorldView(round), round_(round), form_(form) {}

    Tension tension() const override;
    Summary summary(const Result& result) const override;
    std::optional<QPointF> ghostAt(QPointF position) const override {
        return (position - toPoint(round_.view().centre)) / round_.view().zoom.real();
    }

private:
    bool standsStill() const override { return round_.status().over(); }
    Panels paintHud(Canvas& canvas) const override;
    Progress sizeProgress(Fixed wanted) const;
    Progress eatingProgress() const;
    Progress progress() const;

    const StageRound& round_;
    const GameForm* form_;
};

} // namespace petka::eat
