#pragma once

#include "common/core/input/input.h"
#include "games/adventures/model/fight/gear.h"
#include "games/adventures/model/fight/terrain.h"

namespace petka::adventures {

inline constexpr Button kFireButton = Button::Action;
inline constexpr Button kDodgeButton = Button::Alternate;
inline constexpr Button kWeaponButton = Button::First;

/// What the ground does to a player in one step.
struct Footing {
    /// Holds the centre, but does not push it back in: the scroll has to be able to overtake it.
    Box room;
    Vec drift{}; ///< of a belt or the wind, in units a second
    bool wet = false;
};

struct Player {
    Vec centre;
    int health = kPlayer.health;
    Vec facing{0, -1};
    Vec velocity{};
    int stepsWalked = 0; ///< since last standing still
    int stepsOffDiagonal = 0;
    int coolingSteps = 0;
    int graceSteps = 0;
    int dodgeSteps = 0; ///< left of the dodge under way
    int stepsToDodge = 0;
    int stepsHelped = 0; ///< while fallen, with the other player beside them
    Weapon weapon = Weapon::Pen;
    Gear gear{};

    bool standing() const { return health > 0; }
    bool dodging() const { return dodgeSteps > 0; }
    /// Starts a dodge if the input asks for one, and it is ready.
    bool dodge(const SeatInput& input, const Abilities& abilities);
    /// Takes the next weapon if the input asks for it, and there is another.
    bool switchWeapon(const SeatInput& input, const Abilities& abilities);
    /// Walks and turns for one step.
    void walk(const SeatInput& input, const Abilities& abilities, const Terrain& terrain,
              const Footing& footing);
    std::vector<Bullet> fire(const SeatInput& input, const Abilities& abilities);
    /// Returns the health lost, which is 0 if a shield took the hit. Returns nothing while the player is
    /// safe: in a dodge, or after an earlier hit.
    std::optional<int> hurt(int damage);
    void take(Upgrade upgrade);
    bool touches(Vec other, Fixed radius) const {
        return standing() && within(centre, other, kPlayer.radiusUnits + radius);
    }

    void fields(Fields saved);
    bool operator==(const Player&) const = default;

private:
    void roll(const Terrain& terrain, const Box& room);
    void turn(const SeatInput& input);
};

} // namespace petka::adventures
