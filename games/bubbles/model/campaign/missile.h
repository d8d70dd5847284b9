#pragma once

#include "games/bubbles/model/campaign/terrain.h"

namespace petka::bubbles {

/// Something that falls or is shot at the traveller. It waits in plain sight before it moves.
struct Missile {
    enum class Kind { Sandbag, Icicle, Snowball, Jet };
    static constexpr Fixed kRadiusUnits = 9;

    Kind kind = Kind::Sandbag;
    Vec centre;
    Vec velocity{}; ///< units a second
    int warningSteps = kWarningSteps;
    /// An icicle hangs until he walks below it, or a dart knocks it down.
    bool hanging = false;
    /// True of what the player brings down: a hanging icicle, or the sandbag of a popped carrier.
    bool popsBalloons = false;
    int cause = 0; ///< the number of the throw that brought it down

    /// It lands at `groundX`, `steps` after its warning.
    static Missile lobbed(Kind kind, Vec from, Fixed groundX, int steps);

    bool flying() const { return !hanging && warningSteps == 0; }
    /// False once it has struck the ground or an obstacle, or has left the field.
    bool advance(const Terrain& terrain, int steps = 1);
    /// Where its flight will end.
    Vec landing(const Terrain& terrain) const;

    void fields(Fields saved);
};

} // namespace petka::bubbles
