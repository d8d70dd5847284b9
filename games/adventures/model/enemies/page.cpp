// A page of the player's essay blows away from the player, and no shot hits it. Corner it, or dodge onto it.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::page {
namespace {

constexpr Fixed kShyUnits = 330;

void act(Enemy& page, Fight& fight) {
    if (within(page.centre, fight.targetFrom(page.centre), kShyUnits))
        flee(page, fight);
    else
        page.velocity = toward(page.velocity, {}, 1);
}

} // namespace

constexpr Kind kKind{
    .id = "page", .letter = 'l', .breed = {30, 185, 1, 0, 25}, .act = act, .touch = Kind::Touch::Caught};

} // namespace petka::adventures::page
