#pragma once

#include "common/game/staging/impact.h"
#include "games/eat/model/campaign/stage_round.h"

namespace petka::eat {

/// Stages the one giant that a stage's task is to eat, from when it first swims into view. In other stages it
/// does nothing. It works in the screen's coordinates.
class GiantAct {
public:
    /// `effects` has to outlive the act.
    explicit GiantAct(Effects& effects) : effects_(effects) {}

    /// Returns true if the event is the giant's end, and then starts its death.
    bool show(const Event& event);
    void advance(double seconds, const StageRound& round);
    void paint(Canvas& canvas, const StageRound& round) const;
    std::optional<Entrance> entrance() const;
    /// Returns the index of the creature that `paint` paints.
    std::optional<int> index() const { return act_ ? std::optional(index_) : std::nullopt; }
    std::optional<QPointF> centre() const { return act_ ? std::optional(act_->centre()) : std::nullopt; }

private:
    Effects& effects_;
    std::optional<BossAct> act_;
    int index_ = 0;
    Creature giant_; ///< The giant as it was last seen alive.
    Fixed firstGap_; ///< How much larger than the ball the giant was when it came into view.
};

} // namespace petka::eat
