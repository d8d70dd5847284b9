// Bugs are small and quick, come in swarms, and go for whatever the player defends. A spread shot suits them.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::bug {
namespace {

constexpr int kWiggleDegrees = 35;

void act(Enemy& bug, Fight& fight) {
    const Vec way = wayTo(fight.ward ? fight.ward->centre : fight.targetFrom(bug.centre), bug, fight);
    const Fixed wiggle = sine(2 * bug.age + 50 * bug.tag) * kWiggleDegrees;
    bug.head(turned(way, wiggle.whole()), bug.breed.unitsPerSecond);
    bug.face(bug.centre + bug.velocity);
}

} // namespace

constexpr Kind kKind{
    .id = "bug", .letter = 'u', .breed = {20, 185, 6, 15, 3}, .act = act, .touch = Kind::Touch::Spent};

} // namespace petka::adventures::bug
