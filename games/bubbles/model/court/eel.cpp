// The boss of Ohrid, which swims in a figure of eight. Darts slip past its body. It gapes before it spits. A
// dart in its mouth dazes it, and then the last links of its tail can be popped.
#include "games/bubbles/model/court/air.h"

namespace petka::bubbles {
namespace {

constexpr int kNeckLinks = 4;
constexpr int kLinksPerDaze = 3;
constexpr int kEelDazedSteps = stepsInMs(3600);
constexpr int kEelRecoverySteps = stepsInMs(1300);
constexpr Fixed kEelHeadUnits = 30;
constexpr std::array<int, Boss::kPhases> kGapeSteps{stepsInMs(1900), stepsInMs(1700), stepsInMs(1500),
                                                    stepsInMs(1350)};

/// Every third attack is with geysers, for which the mouth stays shut. `attack` counts from 0.
bool isSpit(int attack) {
    return attack % 3 != 2;
}

bool gapes(const Boss& boss) {
    return boss.stillSteps > 0 && isSpit(boss.attacks - 1);
}

/// The centre of one link of the eel's body. The head is link 0.
Vec eelLink(const Boss& boss, int link) {
    const Fixed degrees = boss.turn(30) + 150 - Fixed::ratio(9 * link, 2);
    return {400 + 310 * sine(degrees), 165 + 90 * sine(2 * degrees)};
}

BossShape eelShape(const Boss& boss) {
    const int links = kNeckLinks + Boss::kHits - boss.hits;
    const int soft = boss.dazedSteps > 0 ? kLinksPerDaze - boss.hits % kLinksPerDaze : 0;
    BossShape shape{{{eelLink(boss, 0), kEelHeadUnits}}};
    for (int link = 1; link < links; ++link)
        if (link < links - soft)
            shape.slippery.push_back({eelLink(boss, link), 21 - link / 4});
        else
            shape.weakPoints.push_back({eelLink(boss, link), 21});
    if (gapes(boss))
        shape.weakPoints.push_back({eelLink(boss, 0), kEelHeadUnits + 2});
    return shape;
}

// A spit is a fan of jets aimed at the traveller, and the geysers rise around him.
std::vector<Missile> eelAttack(const Boss& boss, Fixed x, Random& random) {
    const Vec mouth = eelLink(boss, 0);
    const Vec aim =
        withLength(Vec{x, kTourGroundUnits - kTravellerShoulderUnits} - mouth, kJetUnitsPerSecond);
    const int side = random.chance(50) ? 1 : -1;
    std::vector<Missile> jets;
    for (int jet = 0; jet < 2 + boss.phase(); ++jet) {
        const int away = side * ((jet + 1) / 2) * (jet % 2 == 0 ? 1 : -1);
        if (isSpit(boss.attacks))
            jets.push_back({Missile::Kind::Jet, mouth, turned(aim, 24 * away), kGapeSteps[boss.phase()]});
        else
            jets.push_back({Missile::Kind::Jet,
                            kTourAir.clamp({x + 95 * away, kTourGroundUnits}),
                            {0, -kJetUnitsPerSecond},
                            stepsInMs(1000)});
    }
    return jets;
}

void countSpits(const BossFight& fight) {
    if (fight.boss.stillSteps == 1 && gapes(fight.boss))
        ++fight.tally[Count::Spits];
}

bool strikeEel(const BossFight& fight, const TourDart& dart, Fixed reach) {
    Boss& boss = fight.boss;
    const std::vector<Part> weak = boss.shape().weakPoints;
    if (std::ranges::none_of(weak, [&](const Part& part) { return part.reaches(dart.tip, reach); }))
        return false;
    if (boss.dazedSteps > 0) {
        fight.wound(weak.back().centre);
        boss.dazedSteps = boss.hits % kLinksPerDaze == 0 ? 0 : boss.dazedSteps;
        return true;
    }
    std::erase_if(fight.air.missiles, [](const Missile& missile) {
        return missile.kind == Missile::Kind::Jet && !missile.flying();
    });
    boss.stillSteps = 0;
    boss.dazedSteps = kEelDazedSteps;
    boss.stepsToAttack = kEelRecoverySteps;
    fight.events.push_back({Event::Kind::BossDazed, weak.front().centre});
    return true;
}

} // namespace

constexpr BossKind kEel{.id = "eel",
                        .stepsBetweenAttacks = stepsInMs(1900),
                        .shapeOf = eelShape,
                        .attackOf = eelAttack,
                        .act = countSpits,
                        .answerDart = strikeEel};

} // namespace petka::bubbles
