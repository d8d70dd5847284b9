#pragma once

#include "common/core/input/input.h"
#include "games/bubbles/model/court/terrain.h"

namespace petka::bubbles {

enum class Kind {
    Plain,
    Water,    ///< Bounces, hurts the player and, unless it is the smallest, splits in two when popped.
    Armoured, ///< Has a helmet, which stops one dart.
    Cluster,  ///< Scatters into four Small balloons.
    Small,
    Bomb,    ///< Pops its neighbours, and breaks boards.
    Carrier, ///< Drops sandbags.
    Friend,  ///< Costs a life when popped.
    Dodger,  ///< Leaps out of a dart's way, and then has to rest.
    Burr,    ///< Bursts into eight needles.
    Saucer,  ///< Stops any dart that is not moving down.
    Ice,     ///< Freezes its neighbours.
    Lantern, ///< Costs a life if it reaches the top.
    Ghost    ///< Fades in and out.
};

enum class Contact { None, Pierces, PopsAndStops, Dents, Glances };

/// A balloon of the campaign. Water balloons fall; all others float, freely or swinging about an anchor.
struct TourBalloon {
    Kind kind = Kind::Plain;
    Vec centre{};
    Vec velocity{}; ///< In units per second.
    Vec anchor{};
    /// The acceleration toward `anchor` for each unit of distance from it. With 0 the balloon floats freely.
    Fixed pull{};
    int size = 0; ///< A water balloon's index in kWaterSizes.
    int hue = 0;
    int number = 0;       ///< Unique among the balloons of a round.
    int arrivalSteps = 0; ///< The steps left until the balloon is in play.
    int frozenSteps = 0;
    int fuseSteps = 0; ///< The steps until a blast or a missile pops the balloon; 0 if none will.
    int cause = 0;     ///< The number, from 1, of the throw that lit the fuse; 0 if none did.
    /// Counts down a Dodger's leap and rest, a Carrier's wait for its next sandbag, a Ghost's fading, or a
    /// Bomb's hold on the Airship.
    int ownSteps = 0;
    bool stray = false; ///< One of a wave's last balloons, which drifts to a player through any terrain.
    std::optional<Seat> owner{}; ///< In a contest, the player who scores for this balloon.

    Fixed radius() const;
    bool present() const { return arrivalSteps == 0; }
    bool frozen() const { return frozenSteps > 0; }
    bool thawing() const { return frozen() && frozenSteps < kThawSteps; }
    /// Whether the balloon can be frozen: it is in play, or will be within kScatterSteps.
    bool canFreeze() const { return arrivalSteps <= kScatterSteps; }
    /// True for a Ghost while it is faded out, so that darts pass through it.
    bool faded() const { return kind == Kind::Ghost && !frozen() && ownSteps < kGhostHiddenSteps; }
    bool leaping() const { return kind == Kind::Dodger && ownSteps > kDodgerRestSteps; }
    /// True for a Carrier while it holds still, for the kWarningSteps before its sandbag falls.
    bool dropping() const { return kind == Kind::Carrier && ownSteps > kCarrierRestSteps - kWarningSteps; }
    /// Whether a Dodger is recovering from its leap, or a Carrier is waiting for its next sandbag.
    bool resting() const { return ownSteps > 0 && !leaping(); }
    bool hurts() const { return kind == Kind::Water && present() && !frozen() && !lit(); }
    bool lit() const { return fuseSteps > 0; }
    bool isTarget() const { return kind != Kind::Friend; }
    bool escaped() const { return kind == Kind::Lantern && centre.y <= radius(); }
    /// What happens to a dart that hits the balloon at this velocity.
    Contact contactOf(Vec dartVelocity) const;

    /// Advancing several steps at once is less exact, and is meant for forecasts.
    void advance(const Terrain& terrain, int steps = 1);
    /// Makes the balloon a stray that drifts toward `goal`. Call it again whenever the goal has moved.
    void strayToward(Vec goal);
    /// Makes a dodger leap aside if it sees this dart coming. Returns true if it leaps.
    bool dodge(Vec dartTip, Vec dartVelocity);
    std::vector<TourBalloon> remains() const;

    void fields(Fields saved);

private:
    void countDown(int steps);
    void fall(const Terrain& terrain, int steps);
    void drift(const Terrain& terrain, int steps);
};

} // namespace petka::bubbles
