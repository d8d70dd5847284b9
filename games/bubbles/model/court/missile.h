#pragma once

#include "games/bubbles/model/court/terrain.h"

namespace petka::bubbles {

/// Something that falls or is shot at the player. It moves once `hanging` is false and `warningSteps` is 0.
struct Missile {
    enum class Kind { Sandbag, Icicle, Snowball, Jet };

    Kind kind = Kind::Sandbag;
    Vec centre;
    Vec velocity{}; ///< In units per second.
    int warningSteps = kWarningSteps;
    /// True for an icicle that has not come loose yet.
    bool hanging = false;
    /// True for a stage's own icicles, and for the sandbag that a popped Carrier balloon lets go.
    bool popsBalloons = false;
    int cause = 0; ///< The number, from 1, of the throw that made it fall; 0 if none did.
    /// True for a snowball that a dart has knocked back. It flies straight, and hurts only the Snowman.
    bool returned = false;

    /// Returns a missile that lands at `groundX` after flying for `steps`.
    static Missile lobbed(Kind kind, Vec from, Fixed groundX, int steps);

    Fixed radius() const { return kind == Kind::Snowball ? 17 : 9; }
    /// Whether a dart can knock the missile back: it is a snowball on its way down.
    bool returnable() const { return kind == Kind::Snowball && flying() && !returned && velocity.y > 0; }
    bool flying() const { return !hanging && warningSteps == 0; }
    /// Returns false once the missile has struck the ground or an obstacle, or has left the field.
    bool advance(const Terrain& terrain, int steps = 1);
    Vec landing(const Terrain& terrain) const;

    void fields(Fields saved);
};

} // namespace petka::bubbles
