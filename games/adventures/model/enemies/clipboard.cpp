// A clipboard hides behind its board, and turns slowly. Get round it, or use the ruler or the laser pointer.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::clipboard {
namespace {

constexpr Fixed kTurnPerSecond = Fixed::ratio(9, 10);

void act(Enemy& clipboard, Fight& fight) {
    const Vec target = fight.targetFrom(clipboard.centre);
    if (clipboard.poseSteps == 1)
        clipboard.face(target);
    chase(clipboard, fight);
    turnToward(target, clipboard, kTurnPerSecond);
}

} // namespace

constexpr Kind kKind{
    .id = "clipboard", .letter = 'c', .breed = {36, 100, 45, 30, 30}, .act = act, .shieldInFront = true};

} // namespace petka::adventures::clipboard
