#pragma once

#include "common/paint/effects/downfall.h"
#include "common/paint/effects/effects.h"
#include "common/paint/effects/jolt.h"
#include "common/text/text.h"

namespace petka {

/// What a game fills in to have a boss staged.
struct BossRole {
    Text name;
    Text line;     ///< What the boss says at its entrance.
    QColor colour; ///< The colour of its name plate and of its debris.
    Downfall downfall = Downfall::Burst;
    /// Where its wounds appear, one for each phase after the first, in radii from its centre.
    std::vector<QPointF> wounds{};
    /// If true, wounds and the death show fire and smoke. If false, they show stars.
    bool burns = true;
    /// If false, a wound gets no plaster, since the game's own picture shows it.
    bool plastered = true;
};

/// Animates a boss around the game's own picture of it: its roar, its flinches, its wounds and its death.
class BossAct {
public:
    /// How long a boss takes to die, not counting slow motion.
    static constexpr double kDeathSeconds = 2.1;

    /// `effects` has to outlive the act.
    BossAct(BossRole role, Effects& effects) : role_(std::move(role)), effects_(effects) {}

    /// Tells the act where the boss is. Call it once a frame. `phase` counts from 0.
    void follow(QPointF centre, double radius, int phase);
    void flinch() { jolt_.strike(); }
    /// Starts the death animation. Its effects are sized for a boss whose radius is at least `leastRadius`.
    void die(double leastRadius = 0);
    void advance(double seconds);
    /// Calls `paintBody`, which paints the boss's sprites at `centre()`, with the canvas posed for the
    /// moment.
    void paint(Canvas& canvas, const std::function<void()>& paintBody) const;

    const BossRole& role() const { return role_; }
    QPointF centre() const { return centre_; }
    bool isDying() const { return secondsDying_.has_value(); }
    bool isGone() const { return secondsDying_ >= kDeathSeconds; }

private:
    Posture posture() const;
    QPointF woundAt(int index) const { return centre_ + radius_ * role_.wounds[index]; }
    void hurt(QPointF at, double radius);
    /// Sends out the smoke of the wounds, or the blasts of the death. It is called several times a second.
    void puff();

    BossRole role_;
    Effects& effects_;
    QPointF centre_;
    double radius_ = 0;
    double reach_ = 0; ///< The radius by which the sparks of the death are sized.
    int wounds_ = 0;
    Jolt jolt_;
    double seconds_ = 0;
    int puffs_ = 0;
    std::optional<double> secondsDying_;
};

} // namespace petka
