#pragma once

#include "common/storage/player_profile.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

/// Whether the student follows the pointer. The first step taken with a key or a stick switches it off.
inline const FlagSetting kWalksByMouse{"adventures/walksByMouse", true};

/// Lets the first player play with the mouse alone, by turning the pointer into the two sticks of a gamepad.
class MouseWalk {
public:
    explicit MouseWalk(PlayerProfile player) : player_(std::move(player)) {}

    bool isOn() const { return on_; }
    void setOn(bool on);
    /// Forgets the pointer. Unless `allowed`, the student does not follow it until `setOn` is called.
    void beginRound(bool allowed);
    /// Call once a step. `viewCorner` is the point of the map that the pointer's position is relative to.
    void complete(SeatInput& input, const Fight& fight, Vec viewCorner);

private:
    PlayerProfile player_;
    bool on_ = player_.get(kWalksByMouse); ///< A visitor has no profile in which to keep it.
    std::optional<Vec> pointer_;
};

} // namespace petka::adventures
