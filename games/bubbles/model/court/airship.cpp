// The boss of Skopje. Darts glance off it. The town sends bombs up, which stick to its hull for a while, and
// a bomb has to be popped there. Each hit makes the ship sag.
#include "games/bubbles/model/court/air.h"

namespace petka::bubbles {
namespace {

/// The bombs that go up together in a phase.
struct Salvo {
    int bombs;
    Vec apart;
    int mooredSteps;
};

constexpr std::array<Salvo, Boss::kPhases> kSalvos{{{2, {60, 0}, stepsInSeconds(6)},
                                                    {2, {150, 0}, stepsInSeconds(4)},
                                                    {3, {66, 24}, stepsInSeconds(3)},
                                                    {3, {95, 14}, stepsInSeconds(2)}}};
constexpr int kStepsBetweenSalvos = stepsInMs(4400);
constexpr Fixed kSalvoFromUnits = 335;
constexpr Vec kBombRising{0, -95};
constexpr Vec kBombSlipping{0, -170};
constexpr Fixed kSagUnitsPerHit = 3;

Vec airshipCentre(const Boss& boss) {
    return {400 + 215 * sine(boss.turn(24)), 88 + kSagUnitsPerHit * boss.hits + 10 * sine(boss.turn(60))};
}

BossShape airshipShape(const Boss& boss) {
    const Vec at = airshipCentre(boss);
    return {{{at, 46},
             {at + Vec{-46, 0}, 43},
             {at + Vec{46, 0}, 43},
             {at + Vec{-88, 0}, 32},
             {at + Vec{88, 0}, 32},
             {at + Vec{0, 52}, 20}}};
}

// Drops one sandbag at the traveller, and one more in each later phase. From the third phase on, every
// second attack is a row of sandbags across the whole field.
std::vector<Missile> airshipAttack(const Boss& boss, Fixed x, Random& random) {
    const Vec hatch = airshipCentre(boss) + Vec{0, 72};
    const int side = random.chance(50) ? 1 : -1;
    const bool row = boss.phase() >= 2 && boss.attacks % 2 == 0;
    std::vector<Missile> bags;
    for (int bag = 0; bag < (row ? 7 : 1 + boss.phase()); ++bag) {
        const int away = (bag + 1) / 2 * (bag % 2 == 0 ? 1 : -1);
        const Fixed landing = row ? Fixed(400 + side * (bag - 3) * 115) : x + side * away * 110;
        bags.push_back(
            Missile::lobbed(Missile::Kind::Sandbag, hatch, kTourAir.clamp({landing, 0}).x, stepsInMs(1100)));
        bags.back().warningSteps += row ? bag * stepsInMs(120) : 0;
    }
    return bags;
}

// The bombs are aimed at where the ship will be when they reach its height.
void sendSalvo(const Boss& boss, Air& air) {
    const Salvo& salvo = kSalvos[boss.phase()];
    const Fixed climb = kSalvoFromUnits - airshipCentre(boss).y - 55;
    const Vec middle{airshipCentre(boss.after((climb * kStepsPerSecond / -kBombRising.y).whole())).x,
                     kSalvoFromUnits};
    for (int bomb = 0; bomb < salvo.bombs; ++bomb)
        air.add({.kind = Kind::Bomb,
                 .centre = middle + salvo.apart * Fixed::ratio(2 * bomb - salvo.bombs + 1, 2),
                 .velocity = kBombRising,
                 .arrivalSteps = kScatterSteps});
}

void carryBombs(const BossFight& fight) {
    Boss& boss = fight.boss;
    if (--boss.stepsToBombs == 0) {
        boss.stepsToBombs = kStepsBetweenSalvos;
        sendSalvo(boss, fight.air);
    }
    const Vec shipVelocity = (airshipCentre(boss.after(8)) - airshipCentre(boss)) * kStepsPerSecond / 8;
    const BossShape shape = boss.shape();
    for (TourBalloon& bomb : fight.air.balloons) {
        if (bomb.kind != Kind::Bomb)
            continue;
        if (bomb.velocity == kBombRising && shape.hullReaches(bomb.centre, bomb.radius() + 4)) {
            bomb.ownSteps = kSalvos[boss.phase()].mooredSteps;
            fight.events.push_back({Event::Kind::Moored, bomb.centre});
        }
        if (bomb.ownSteps > 0)
            bomb.velocity = bomb.ownSteps > 1 ? shipVelocity : kBombSlipping;
    }
    std::erase_if(fight.air.balloons, [](const TourBalloon& bomb) {
        return bomb.kind == Kind::Bomb && bomb.velocity.x == 0 && bomb.velocity.y < 0 &&
               bomb.centre.y < bomb.radius() + 2;
    });
}

void answerBomb(const BossFight& fight, Vec centre) {
    if (fight.boss.shape().hullReaches(centre, kBossBlastUnits))
        fight.wound(centre);
    else
        ++fight.tally[Count::Wasted];
}

} // namespace

constexpr BossKind kAirship{.id = "airship",
                            .stepsBetweenAttacks = stepsInMs(3200),
                            .shapeOf = airshipShape,
                            .attackOf = airshipAttack,
                            .act = carryBombs,
                            .answerBlast = answerBomb};

} // namespace petka::bubbles
