// A manager paces up and down, and calls a meeting on seeing a player. Keep out of the cone.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::manager {
namespace {

constexpr int kTurnSteps = stepsInMs(1500);
/// A player who is out of sight again within this time has not been noticed.
constexpr int kNoticeSteps = stepsInMs(550);
constexpr Fixed kLookAheadUnits = 70;

bool seesAnyone(const Enemy& manager, const Fight& fight) {
    return std::ranges::any_of(fight.players, [&](const Player& player) {
        return player.standing() && isInCone(player.centre, manager.centre, manager.aim) &&
               fight.terrain.endOfRoomSight(manager.centre, player.centre) == player.centre;
    });
}

/// Returns the direction in which the manager walks. Its `rank` is an index into kSides.
Vec wayOf(const Enemy& manager) {
    return kSides[manager.rank].direction();
}

void takeLongestWay(Enemy& manager, const Fight& fight) {
    manager.rank = std::ranges::max({0, 1, 2, 3}, {}, [&](int side) {
        const Vec beyond = manager.centre + kSides[side].direction() * 2000;
        return distance(manager.centre, fight.terrain.endOfWalk(manager.centre, beyond));
    });
    manager.aim = wayOf(manager);
}

void act(Enemy& manager, Fight& fight) {
    manager.shielded = true;
    manager.velocity = {};
    if (manager.count == 0)
        takeLongestWay(manager, fight);
    manager.count = 1;
    if (seesAnyone(manager, fight)) {
        if (manager.pose != Pose::Warning)
            manager.setPose(Pose::Warning);
        if (manager.poseSteps >= kNoticeSteps)
            fight.report(Event::Kind::Spotted, manager.centre, manager.room);
        return;
    }
    manager.pose = Pose::Moving;
    if (manager.aim != wayOf(manager))
        turnToward(manager.centre + wayOf(manager) * 100, manager, Fixed(3) * kStepsPerSecond / kTurnSteps);
    else if (fight.terrain.at(manager.centre + manager.aim * kLookAheadUnits) != Tile::Floor)
        manager.rank = (manager.rank + 2) % 4;
    else
        manager.head(manager.aim, manager.breed.unitsPerSecond);
}

} // namespace

constexpr Kind kKind{.id = "manager",
                     .letter = 'm',
                     .breed = {32, 105, 1000, 0, 0},
                     .act = act,
                     .touch = Kind::Touch::Harmless,
                     .role = Kind::Role::Lookout,
                     .lurks = true};

} // namespace petka::adventures::manager
