// The thesis defence. The mentor, the reviewer and the chair each take the floor until they are half
// convinced, and then all three ask at once. `rank` tells which of them this is.
#include "games/adventures/model/enemies/patterns.h"

namespace petka::adventures::committee {
namespace {

constexpr int kMembers = 3;
constexpr int kSeatsApartUnits = 240;
constexpr int kShotDamage = 20;
constexpr int kStrokeDamage = 30;

void questions(Enemy& mentor, Fight& fight, int step) {
    if (step % stepsInMs(700) != 0)
        return;
    Bullet shot = enemyShot(mentor.centre, fight.targetFrom(mentor.centre) - mentor.centre, 230);
    shot.type = Bullet::Type::Question;
    shot.damage = kShotDamage;
    shot.lifeSteps = stepsInMs(3600);
    shootFan(shot, 2, 80, fight);
}

void references(Enemy& mentor, Fight& fight, int step) {
    if (step % stepsInMs(400) != 0)
        return;
    const Vec spot = freeSpotToward(mentor.centre + turned({120, 0}, step), mentor.centre, fight);
    Enemy source = broodOf(mentor, book::kind(), spot, fight);
    source.arrivalSteps = kArrivalSteps;
    fight.add(source);
}

void crossOut(Enemy& reviewer, Fight& fight, int step) {
    if (step % stepsInMs(850) != 0)
        return;
    const Vec stroke = fight.random.direction();
    for (const Vec direction : {stroke, across(stroke)})
        fight.addHazard(
            beamThrough(fight.targetFrom(reviewer.centre), direction, stepsInMs(800), kStrokeDamage, fight));
}

void remarks(Enemy& reviewer, Fight& fight, int step) {
    constexpr int kRemarkSteps = stepsInMs(550);
    if (step % kRemarkSteps != 0)
        return;
    Bullet shot = enemyShot(reviewer.centre, fight.targetFrom(reviewer.centre) - reviewer.centre, 340);
    shot.damage = kShotDamage;
    shootFan(shot, 5 + step / kRemarkSteps % 2, 17, fight);
}

void gavel(Enemy& chair, Fight& fight, int step) {
    if (step % stepsInMs(650) == 0)
        fight.addHazard(slamAt(fight.targetFrom(chair.centre), 125, stepsInMs(850), kStrokeDamage));
}

void order(Enemy& chair, Fight& fight, int step) {
    if (step % stepsInMs(800) != 0)
        return;
    Bullet shot = enemyShot(chair.centre, fight.random.direction(), 270);
    shot.damage = kShotDamage;
    shootRing(shot, 20, fight);
}

constexpr std::array<std::array<Pattern, 2>, kMembers> kPatterns{
    {{{{stepsInMs(2200), questions}, {stepsInMs(1300), references}}},
     {{{stepsInMs(2500), crossOut}, {stepsInMs(2100), remarks}}},
     {{{stepsInMs(2500), gavel}, {stepsInMs(2300), order}}}}};

void convene(const Enemy& mentor, Fight& fight) {
    for (int rank = 1; rank < kMembers; ++rank) {
        const Vec seat = mentor.centre + Vec{rank == 1 ? -kSeatsApartUnits : kSeatsApartUnits, 0};
        Enemy member = fight.makeEnemy(kind(), freeSpotToward(seat, mentor.centre, fight));
        member.rank = rank;
        member.room = mentor.room;
        member.arrivalSteps = kArrivalSteps;
        fight.add(member);
    }
}

/// The rank of the first member who is not yet half convinced; kMembers if they all are.
int speaker(const Fight& fight) {
    int first = kMembers;
    for (const Enemy& other : fight.enemies)
        if (other.kind == &kind() && !isDownTo(50, other))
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
        member.take(Pose::Resting);
        goTo(seat, member, 2 * member.breed.unitsPerSecond);
        return;
    }
    if (member.pose == Pose::Resting) {
        member.pose = Pose::Moving;
        member.spot = placeToRoam(fight);
    }
    // The more of them speak at once, the longer each waits.
    const auto voices = speaking == kMembers ? std::ranges::count(fight.enemies, &kind(), &Enemy::kind) : 1;
    perform(kPatterns[rank], stepsInMs(900 + (static_cast<int>(voices) - 1) * (900 + 250 * rank)), member,
            fight);
}

} // namespace

const Kind& kind() {
    static constexpr Kind kKind{.id = "committee",
                                .letter = 'y',
                                .breed = {56, 190, 900, 30, 200},
                                .act = act,
                                .role = Kind::Role::Boss};
    return kKind;
}

} // namespace petka::adventures::committee
