#pragma once

#include "common/game/staging/impact.h"
#include "games/eat/model/world/world.h"

namespace petka::eat {

/// Paints a world's giants. The one that the task is to beat is staged, from when it first swims into view.
/// The act works in the screen's coordinates.
class GiantAct {
public:
    /// `effects` has to outlive the act.
    explicit GiantAct(Effects& effects) : effects_(effects) {}

    /// Answers an event of kind Wounded or Beaten.
    void show(const Event& event);
    void advance(double seconds, const World& world);
    void paint(Canvas& canvas, const World& world) const;
    void reset() { act_.reset(); }
    std::optional<Entrance> entrance() const {
        return act_ ? std::optional(entranceOf(*act_)) : std::nullopt;
    }
    std::optional<QPointF> centre() const { return act_ ? std::optional(act_->centre()) : std::nullopt; }

private:
    Effects& effects_;
    std::optional<BossAct> act_;
    Creature giant_; ///< The giant as it was last seen alive.
};

/// Returns the giant's name, and a few words on how to wound it.
Text nameOfGiant(Species giant);
Text adviceAgainst(Species giant);

} // namespace petka::eat
