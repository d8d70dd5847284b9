#include "games/adventures/view/mouse_walk.h"

namespace petka::adventures {
namespace {

/// The student stands still with the pointer this near, and runs at full speed with it twice as far.
constexpr Fixed kRestUnits = 45;

} // namespace

void MouseWalk::setOn(bool on) {
    on_ = on;
    player_.set(kWalksByMouse, on);
}

void MouseWalk::beginRound(bool allowed) {
    on_ = allowed && player_.get(kWalksByMouse);
    pointer_.reset();
}

void MouseWalk::complete(SeatInput& input, const Fight& fight, Vec viewCorner) {
    if (input.pointerLost)
        pointer_.reset();
    if (!input.path.empty())
        pointer_ = input.path.back();
    const Player& student = fight.players.front();
    if (input.direction() != Vec{} && isOn())
        setOn(false);
    else if (input.click && input.direction() == Vec{} && student.touches(*input.click + viewCorner, 0))
        setOn(true);
    if (!pointer_ || !isOn())
        return;
    const Vec way = *pointer_ + viewCorner - student.centre;
    input.move = withLength(way, std::clamp<Fixed>(length(way) / kRestUnits - 1, 0, 1));
    // The pointer is busy with walking, so the button aims as the fire key does.
    if (input.drag && fight.abilities.keyAims && fight.aimAtEnemy(student, {}) != Vec{}) {
        input.held.add(kFireButton);
        input.drag.reset();
    } else if (const Vec aim = input.drag ? fight.aimAtEnemy(student, withLength(way, 1)) : Vec{};
               aim != Vec{}) {
        input.aim = withLength(aim, 1);
        input.drag.reset();
    }
}

} // namespace petka::adventures
