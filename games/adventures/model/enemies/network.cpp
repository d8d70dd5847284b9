// The third exam, a router in a ring of nodes. It is shielded while a node is left, and attacks through them:
// with pings, packets, a surge along the links, and a flood of bugs.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::network {
namespace {

constexpr std::array<Vec, 4> kNodePlaces{{{-430, -210}, {430, -210}, {430, 210}, {-430, 210}}};
constexpr int kShotDamage = 20;
constexpr int kSurgeDamage = 30;
constexpr int kSurgeWarningSteps = stepsInMs(900);

void connect(const Enemy& router, Fight& fight) {
    const auto add = [&](const Kind& kind, Vec place, Vec spot) {
        Enemy part = fight.makeEnemy(kind, freeSpotToward(router.centre + place, router.centre, fight));
        part.spot = spot;
        part.room = router.room;
        part.arrivalSteps = kArrivalSteps;
        fight.add(part);
    };
    for (std::size_t index = 0; index < kNodePlaces.size(); ++index) {
        const Vec from = kNodePlaces[index];
        const Vec to = kNodePlaces[(index + 1) % kNodePlaces.size()];
        add(node::kind(), from, {});
        add(plug::kind(), (from + to) / 2, (to - from) / 2);
    }
}

/// The nodes that are left, or else the router itself.
std::vector<Vec> senders(const Enemy& router, const Fight& fight) {
    std::vector<Vec> places;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &node::kind())
            places.push_back(other.centre);
    return places.empty() ? std::vector{router.centre} : places;
}

void ping(Enemy& router, Fight& fight, int step) {
    constexpr int kPingSteps = stepsInMs(650);
    if (step % kPingSteps != 0)
        return;
    const std::vector<Vec> from = senders(router, fight);
    const Vec sender = from[step / kPingSteps % from.size()];
    Bullet shot = enemyShot(sender, fight.random.direction(), 240);
    shot.damage = kShotDamage;
    shootRing(shot, router.shielded ? 12 : 18, fight);
}

void packets(Enemy& router, Fight& fight, int step) {
    constexpr int kBurstSteps = stepsInMs(750);
    if (step % stepsInMs(125) != 0 || step % kBurstSteps > kBurstSteps / 2)
        return;
    const std::vector<Vec> from = senders(router, fight);
    const Vec sender = from[step / kBurstSteps % from.size()];
    Bullet shot = enemyShot(sender, fight.targetFrom(sender) - sender, 400);
    shot.damage = kShotDamage;
    shootFan(shot, router.shielded ? 1 : 3, 22, fight);
}

/// Along every link, and like the spokes of a wheel that turns.
void surge(Enemy& router, Fight& fight, int step) {
    if (step % stepsInMs(1000) != 0)
        return;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &plug::kind() && step == 0)
            fight.addHazard(beamAlong(other.centre - other.spot, other.centre + other.spot,
                                      kSurgeWarningSteps, kSurgeDamage));
    router.face(fight.targetFrom(router.centre));
    const int spokes = router.shielded ? 2 : 4;
    for (int spoke = 0; spoke < spokes; ++spoke)
        fight.addHazard(beamThrough(router.centre, turned(router.aim, 180 * spoke / spokes),
                                    kSurgeWarningSteps, kSurgeDamage, fight));
}

void flood(Enemy& router, Fight& fight, int step) {
    if (step % stepsInMs(200) != 0)
        return;
    const Vec spot = router.centre + turned({110, 0}, step);
    Enemy packet = broodOf(router, bug::kind(), freeSpotToward(spot, router.centre, fight), fight);
    packet.arrivalSteps = kArrivalSteps;
    fight.add(packet);
}

constexpr std::array<Pattern, 4> kPatterns{{{stepsInMs(2500), ping},
                                            {stepsInMs(2900), packets},
                                            {stepsInMs(2900), surge},
                                            {stepsInMs(1500), flood}}};

/// `rank` is 1 once it has set up its nodes.
void act(Enemy& router, Fight& fight) {
    router.shielded = router.rank == 0 || senders(router, fight).front() != router.centre;
    if (std::exchange(router.rank, 1) == 0)
        connect(router, fight);
    perform(kPatterns, stepsInMs(router.shielded ? 1300 : 900), router, fight);
    if (router.shielded)
        router.velocity = {};
}

} // namespace

const Kind& kind() {
    static constexpr Kind kKind{.id = "network",
                                .letter = 'o',
                                .breed = {66, 200, 1000, 30, 300},
                                .act = act,
                                .role = Kind::Role::Boss};
    return kKind;
}

} // namespace petka::adventures::network
