#pragma once

#include "common/core/input/input.h"
#include "games/adventures/model/fight/gear.h"
#include "games/adventures/model/fight/terrain.h"

namespace petka::adventures {

inline constexpr Button kFireButton = Button::Action;
inline constexpr Button kDodgeButton = Button::Alternate;
inline constexpr Button kWeaponButton = Button::First;

struct Footing {
    /// The box that the player cannot walk out of. A player who is already outside is not pulled back in.
    Box area;
    Vec drift{}; ///< The push of a conveyor belt or the wind, in units per second.
    bool wet = false;
};

struct Player {
    static constexpr int kVolleyCycle = 44;

    Vec centre;
    int health = kPlayer.health;
    Vec facing{0, -1};
    Vec velocity{};
    int stepsWalked = 0;
    int stepsOffDiagonal = 0;
    int coolingSteps = 0;
    int graceSteps = 0;
    int dodgeSteps = 0; ///< The steps left in the current dodge.
    int stepsToDodge = 0;
    int steadyFireSteps = 0; ///< The steps left in which a steady hand fires with no button held.
    int stepsHelped = 0;     ///< While this player is down, the steps of reviving done, out of kReviveSteps.
    Weapon weapon = Weapon::Pen;
    Gear gear{};
    int volleys = 0;     ///< Counts the player's shots, and starts again at kVolleyCycle.
    int frenzySteps = 0; ///< The steps left of Trait::Frenzy.

    bool standing() const { return health > 0; }
    bool dodging() const { return dodgeSteps > 0; }
    bool dodge(const SeatInput& input, const Abilities& abilities);
    bool switchWeapon(const SeatInput& input, const Abilities& abilities);
    void walk(const SeatInput& input, const Abilities& abilities, const Terrain& terrain,
              const Footing& footing);
    std::vector<Bullet> fire(const SeatInput& input, const Abilities& abilities);
    /// Applies a hit and returns the damage taken (0 with a shield). Returns nothing if invulnerable.
    std::optional<int> hurt(int damage);
    void take(Upgrade upgrade);
    bool touches(Vec other, Fixed radius) const {
        return standing() && within(centre, other, kPlayer.radiusUnits + radius);
    }

    void fields(Fields saved);
    bool operator==(const Player&) const = default;

private:
    void roll(const Terrain& terrain, const Box& area);
    void turn(const SeatInput& input);
};

} // namespace petka::adventures
