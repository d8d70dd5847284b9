#pragma once

#include "games/bubbles/model/campaign/terrain.h"

namespace petka::bubbles {

/// Something that falls or is shot at the traveller. It is shown for `warningSteps` before it moves.
struct Missile {
    enum class Kind { Sandbag, Icicle, Snowball, Jet };
    static constexpr Fixed kRadiusUnits = 9;

    Kind kind = Kind::Sandbag;
    Vec centre;
    Vec velocity{}; ///< In units per second.
    int warningSteps = kWarningSteps;
    /// An icicle hangs until the traveller walks below it, or a dart knocks it down.
    bool hanging = false;
    /// True for missiles that the player brings down: a hanging icicle, or a popped carrier's sandbag.
    bool popsBalloons = false;
    int cause = 0; ///< The number of the throw that brought the missile down.

    /// Returns a missile that lands at `groundX` after flying for `steps`.
    static Missile lobbed(Kind kind, Vec from, Fixed groundX, int steps);

    bool flying() const { return !hanging && warningSteps == 0; }
    /// Returns false once the missile has struck the ground or an obstacle, or has left the field.
    bool advance(const Terrain& terrain, int steps = 1);
    Vec landing(const Terrain& terrain) const;

    void fields(Fields saved);
};

} // namespace petka::bubbles
