// The third exam's boss, a router that is shielded while any of its nodes is left. It attacks with pings,
// packets, a surge along the links, and a flood of bugs.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::network {
namespace {

constexpr std::array<Vec, 4> kNodeOffsets{{{-430, -210}, {430, -210}, {430, 210}, {-430, 210}}};
constexpr int kSurgeWarningSteps = stepsInMs(900);

void connect(const Enemy& router, Fight& fight) {
    const auto add = [&](const Kind& kind, Vec offset, Vec spot) {
        Enemy part = fight.makeEnemy(kind, freeSpotToward(router.centre + offset, router.centre, fight));
        part.spot = spot;
        part.room = router.room;
        part.arrivalSteps = kArrivalSteps;
        fight.add(part);
    };
    for (std::size_t index = 0; index < kNodeOffsets.size(); ++index) {
        const Vec from = kNodeOffsets[index];
        const Vec to = kNodeOffsets[(index + 1) % kNodeOffsets.size()];
        add(node::kKind, from, {});
        add(plug::kKind, (from + to) / 2, (to - from) / 2);
    }
}

/// Returns the positions that shots come from: the remaining nodes, or the router if no node is left.
std::vector<Vec> senders(const Enemy& router, const Fight& fight) {
    std::vector<Vec> points;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &node::kKind)
            points.push_back(other.centre);
    return points.empty() ? std::vector{router.centre} : points;
}

void ping(Enemy& router, Fight& fight, int step) {
    constexpr int kPingSteps = stepsInMs(650);
    if (step % kPingSteps != 0)
        return;
    const std::vector<Vec> from = senders(router, fight);
    const Vec sender = from[step / kPingSteps % from.size()];
    shootRing(bossShot(Bullet::Type::Packet, sender, fight.random.direction(), 240),
              router.shielded ? 12 : 18, fight);
}

void packets(Enemy& router, Fight& fight, int step) {
    constexpr int kBurstSteps = stepsInMs(750);
    if (step % stepsInMs(125) != 0 || step % kBurstSteps > kBurstSteps / 2)
        return;
    const std::vector<Vec> from = senders(router, fight);
    const Vec sender = from[step / kBurstSteps % from.size()];
    const Bullet shot = bossShot(Bullet::Type::Packet, sender, fight.targetFrom(sender) - sender, 400);
    shootFan(shot, router.shielded ? 1 : 3, 22, fight);
}

/// Fires beams along every link, and through the router like the spokes of a wheel.
void surge(Enemy& router, Fight& fight, int step) {
    if (step % stepsInMs(1000) != 0)
        return;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &plug::kKind && step == 0)
            fight.addHazard(beamAlong(other.centre - other.spot, other.centre + other.spot,
                                      kSurgeWarningSteps, kBossHazardDamage));
    router.face(fight.targetFrom(router.centre));
    const int spokes = router.shielded ? 2 : 4;
    for (int spoke = 0; spoke < spokes; ++spoke)
        fight.addHazard(
            beamThrough(router.centre, turned(router.aim, 180 * spoke / spokes), kSurgeWarningSteps, fight));
}

void flood(Enemy& router, Fight& fight, int step) {
    if (step % stepsInMs(200) == 0)
        summon(router, bug::kKind, turned({110, 0}, step), fight);
}

constexpr std::array<Pattern, 4> kPatterns{{{stepsInMs(2500), ping},
                                            {stepsInMs(2900), packets},
                                            {stepsInMs(2900), surge},
                                            {stepsInMs(1500), flood}}};

/// `router.rank` is 0 until the router has created its nodes, and then 1.
void act(Enemy& router, Fight& fight) {
    router.shielded = router.rank == 0 || senders(router, fight).front() != router.centre;
    if (std::exchange(router.rank, 1) == 0)
        connect(router, fight);
    runBoss(kPatterns, stepsInMs(router.shielded ? 1300 : 900), router, fight);
    if (router.shielded)
        router.velocity = {};
}

} // namespace

constexpr Kind kKind{
    .id = "network", .letter = 'o', .breed = {66, 200, 1000, 30, 300}, .act = act, .role = Kind::Role::Boss};

} // namespace petka::adventures::network
