// A box of drawing pins scurries round the player, and strews the floor. Watch your step, and stop it early.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::pinbox {
namespace {

constexpr Fixed kCircleUnits = 250;
constexpr int kDropSteps = stepsInMs(550);
constexpr int kArmingSteps = stepsInMs(600);
constexpr int kLyingSteps = stepsInSeconds(9);
constexpr Fixed kTackRadiusUnits = 24;
constexpr int kTackDamage = 20;
constexpr int kReverseSteps = stepsInSeconds(4);

void act(Enemy& box, Fight& fight) {
    const Vec target = fight.targetFrom(box.centre);
    const Vec way = wayTo(target, box, fight);
    const bool circling = !box.detour && within(box.centre, target, kCircleUnits);
    const Vec around = box.age / kReverseSteps % 2 == 0 ? across(way) : -across(way);
    box.head(circling ? around - way / 5 : way, box.breed.unitsPerSecond);
    if (box.age % kDropSteps == 0)
        fight.addHazard({Hazard::Type::Tack, box.centre, box.centre, kTackRadiusUnits, kArmingSteps,
                         kLyingSteps, kTackDamage});
}

} // namespace

constexpr Kind kKind{
    .id = "pinbox", .letter = 'k', .breed = {28, 215, 60, 0, 30}, .act = act, .touch = Kind::Touch::Harmless};

} // namespace petka::adventures::pinbox
