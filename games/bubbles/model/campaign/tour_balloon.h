#pragma once

#include "games/bubbles/model/campaign/terrain.h"

namespace petka::bubbles {

enum class Kind {
    Plain,
    Water,    ///< bounces, hurts, and splits into two of the next size
    Armoured, ///< its helmet stops one dart
    Cluster,  ///< scatters into four of the next kind
    Small,
    Bomb,    ///< pops its neighbours, and breaks boards
    Carrier, ///< drops sandbags
    Friend,  ///< popping it costs a life
    Dodger,  ///< leaps out of a dart's way, and then has to rest
    Burr,    ///< bursts into eight needles
    Saucer,  ///< stops any dart that is not on its way down
    Ice,     ///< freezes its neighbours
    Lantern, ///< costs a life if it reaches the top
    Ghost    ///< fades in and out
};

/// What becomes of a dart that reaches a balloon.
enum class Impact { None, Pierces, PopsAndStops, Dents, Glances };

/// A balloon of the campaign. All but a water balloon float, either freely or swinging about an anchor.
struct TourBalloon {
    Kind kind = Kind::Plain;
    Vec centre{};
    Vec velocity{}; ///< units a second
    Vec anchor{};
    /// It speeds toward its anchor by this much a second for each unit of distance. With 0 it floats freely.
    Fixed pull{};
    int size = 0; ///< of a water balloon: its row in kWaterSizes
    int hue = 0;
    int number = 0;       ///< no other balloon of the round has it
    int arrivalSteps = 0; ///< until it is in play
    int frozenSteps = 0;
    int fuseSteps = 0; ///< until a blast pops it; 0 if none has reached it
    int cause = 0;     ///< the number of the throw that lit the fuse
    /// Counts down a dodger's leap and rest, a carrier's rest, or a ghost's cycle.
    int ownSteps = 0;

    Fixed radius() const;
    bool present() const { return arrivalSteps == 0; }
    bool frozen() const { return frozenSteps > 0; }
    bool thawing() const { return frozen() && frozenSteps < kThawSteps; }
    /// In play, or just left by a popped balloon.
    bool canFreeze() const { return arrivalSteps <= kScatterSteps; }
    /// A faded ghost lets darts through.
    bool faded() const { return kind == Kind::Ghost && !frozen() && ownSteps < kGhostHiddenSteps; }
    bool leaping() const { return kind == Kind::Dodger && ownSteps > kDodgerRestSteps; }
    /// A carrier holds still until its sandbag falls.
    bool dropping() const { return kind == Kind::Carrier && ownSteps > kCarrierRestSteps - kWarningSteps; }
    /// A dodger that cannot leap yet, or a carrier with no sandbag.
    bool resting() const { return ownSteps > 0 && !leaping(); }
    bool hurts() const { return kind == Kind::Water && present() && !frozen(); }
    /// Whether it has to be popped to clear a wave.
    bool isTarget() const { return kind != Kind::Friend; }
    bool escaped() const { return kind == Kind::Lantern && centre.y <= radius(); }
    /// Of a dart that reaches it with this velocity.
    Impact impactOf(Vec dartVelocity) const;

    /// More than one step at a time is less exact, and serves for looking ahead.
    void advance(const Terrain& terrain, int steps = 1);
    /// It pops after so many steps, unless it has not arrived or is going to pop already.
    void lightFuse(int steps, int throwNumber);
    /// A dodger leaps aside if it sees this dart coming. True if it does.
    bool dodge(Vec dartTip, Vec dartVelocity);
    /// The balloons that popping it leaves.
    std::vector<TourBalloon> remains() const;

    void fields(Fields saved);

private:
    void countDown(int steps);
    void fall(const Terrain& terrain, int steps);
    void drift(const Terrain& terrain, int steps);
};

} // namespace petka::bubbles
