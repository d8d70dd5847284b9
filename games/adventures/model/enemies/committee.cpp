// The last exam's three bosses: the mentor, the reviewer and the chair, whose `rank` is 0, 1 and 2. Each
// attacks alone until it is at half health, and then all three attack at once.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::committee {
namespace {

constexpr int kMembers = 3;
constexpr int kSeatsApartUnits = 240;

void questions(Enemy& mentor, Fight& fight, int step) {
    if (step % stepsInMs(700) != 0)
        return;
    Bullet shot =
        bossShot(Bullet::Type::Question, mentor.centre, fight.targetFrom(mentor.centre) - mentor.centre, 230);
    shot.lifeSteps = stepsInMs(3600);
    shootFan(shot, 2, 80, fight);
}

void references(Enemy& mentor, Fight& fight, int step) {
    if (step % stepsInMs(400) == 0)
        summon(mentor, book::kKind, turned({120, 0}, step), fight);
}

void crossOut(Enemy& reviewer, Fight& fight, int step) {
    if (step % stepsInMs(850) != 0)
        return;
    const Vec stroke = fight.random.direction();
    for (const Vec direction : {stroke, across(stroke)})
        fight.addHazard(beamThrough(fight.targetFrom(reviewer.centre), direction, stepsInMs(800), fight));
}

void remarks(Enemy& reviewer, Fight& fight, int step) {
    constexpr int kRemarkSteps = stepsInMs(550);
    if (step % kRemarkSteps != 0)
        return;
    const Bullet shot = bossShot(Bullet::Type::Remark, reviewer.centre,
                                 fight.targetFrom(reviewer.centre) - reviewer.centre, 340);
    shootFan(shot, 5 + step / kRemarkSteps % 2, 17, fight);
}

void gavel(Enemy& chair, Fight& fight, int step) {
    if (step % stepsInMs(650) == 0)
        fight.addHazard(slamAt(fight.targetFrom(chair.centre), 125, stepsInMs(850), kBossHazardDamage));
}

void order(Enemy& chair, Fight& fight, int step) {
    if (step % stepsInMs(800) == 0)
        shootRing(bossShot(Bullet::Type::Seal, chair.centre, fight.random.direction(), 270), 20, fight);
}

constexpr std::array<std::array<Pattern, 2>, kMembers> kPatterns{
    {{{{stepsInMs(2200), questions}, {stepsInMs(1300), references}}},
     {{{stepsInMs(2500), crossOut}, {stepsInMs(2100), remarks}}},
     {{{stepsInMs(2500), gavel}, {stepsInMs(2300), order}}}}};

void convene(const Enemy& mentor, Fight& fight) {
    for (int rank = 1; rank < kMembers; ++rank) {
        const Vec seat = mentor.centre + Vec{rank == 1 ? -kSeatsApartUnits : kSeatsApartUnits, 0};
        Enemy member = fight.makeEnemy(kKind, freeSpotToward(seat, mentor.centre, fight));
        member.rank = rank;
        member.room = mentor.room;
        member.arrivalSteps = kArrivalSteps;
        fight.add(member);
    }
}

/// Returns the rank of the first member above half health, or kMembers if there is none.
int speaker(const Fight& fight) {
    int first = kMembers;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &kKind && !isDownTo(50, other))
            first = std::min(first, other.rank);
    return first;
}

void act(Enemy& member, Fight& fight) {
    if (member.rank == 0 && member.age == 1)
        convene(member, fight);
    const int rank = member.rank % kMembers;
    const int speaking = speaker(fight);
    member.shielded = speaking != rank && speaking != kMembers;
    if (member.shielded) {
        const Vec seat{fight.arena.centre().x + (rank == 2 ? 1 : -rank) * kSeatsApartUnits,
                       fight.arena.top + kTileUnits};
        member.setPose(Pose::Resting);
        goTo(seat, member, 2 * member.breed.unitsPerSecond);
        return;
    }
    if (member.pose == Pose::Resting) {
        member.pose = Pose::Moving;
        member.spot = roamTarget(fight);
    }
    // The more members attack at once, the longer each pauses between attacks.
    const auto voices = speaking == kMembers ? std::ranges::count(fight.enemies, &kKind, &Enemy::kind) : 1;
    runBoss(kPatterns[rank], stepsInMs(900 + (static_cast<int>(voices) - 1) * (900 + 250 * rank)), member,
            fight);
}

} // namespace

constexpr Kind kKind{
    .id = "committee", .letter = 'y', .breed = {56, 190, 900, 30, 200}, .act = act, .role = Kind::Role::Boss};

} // namespace petka::adventures::committee
