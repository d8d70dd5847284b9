// The boss of the original modes, a giant exam screen. It goes from post to post and releases books and
// papers. Below half health it adds a volley.
#include "games/adventures/model/enemies/moves.h"

namespace petka::adventures::screen {
namespace {

constexpr std::array<Vec, 4> kPosts{{{285, 275}, {285, 640}, {1020, 275}, {1020, 640}}};
constexpr int kMoveSteps = stepsInSeconds(2);
constexpr int kVolleySteps = stepsInSeconds(4);
constexpr int kSignalSteps = stepsInMs(900);
constexpr int kSideShots = 2;

/// Moves the boss between kPosts. `boss.count` is its post's number from 1, or 0 before its first move.
void move(Enemy& boss, Fight& fight) {
    constexpr int kCount = static_cast<int>(kPosts.size());
    if (boss.age % kMoveSteps == 0) {
        boss.count = (boss.count + fight.random.below(boss.count == 0 ? kCount : kCount - 1)) % kCount + 1;
        fight.add(makeMinion(boss, fight.random.chance(50) ? book::kKind : paper::kKind, boss.centre, fight));
    }
    goTo(boss.count == 0 ? boss.centre : kPosts[(boss.count - 1) % kCount], boss, boss.breed.unitsPerSecond);
}

/// Below half health `boss.rank` is 1, and `boss.poseSteps` times the volleys.
void act(Enemy& boss, Fight& fight) {
    move(boss, fight);
    boss.rank = 2 * boss.health < boss.breed.health ? 1 : 0;
    if (boss.rank == 0) {
        boss.setPose(Pose::Moving);
        return;
    }
    const int time = boss.poseSteps % kVolleySteps;
    boss.pose = time < kSignalSteps ? Pose::Warning : Pose::Moving;
    if (time == 1)
        fight.report(Event::Kind::Signalled, boss.centre);
    if (time != kSignalSteps)
        return;
    boss.face(fight.targetFrom(boss.centre));
    for (int side = -kSideShots; side <= kSideShots; ++side)
        fight.shoot(enemyShot(Bullet::Type::Cross, boss.centre, boss.aim + across(boss.aim) * side * 2 / 5));
    fight.report(Event::Kind::Volley, boss.centre);
}

} // namespace

constexpr Kind kKind{.id = "screen", .breed = {60, 160, 780, 40, 100}, .act = act, .role = Kind::Role::Boss};

} // namespace petka::adventures::screen
