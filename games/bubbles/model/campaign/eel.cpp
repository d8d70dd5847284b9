// The boss of Ohrid. It swims in a figure of eight, and is popped from the tail to the head.
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {
namespace {

constexpr int kEelWeakPoints = 4;
constexpr int kLinksPerWeakPoint = 3;
constexpr int kNeckLinks = 2;

/// The centre of one link of the eel's body. The head is link 0.
Vec eelLink(const Boss& boss, int link) {
    const Fixed degrees = boss.turn(26) + 90 - Fixed::ratio(29 * link, 4);
    return {400 + 300 * sine(degrees), 160 + 85 * sine(2 * degrees)};
}

BossShape eelShape(const Boss& boss) {
    const int tail = kNeckLinks + kLinksPerWeakPoint * (kEelWeakPoints - boss.weakPointsLost());
    BossShape shape;
    for (int link = 0; link < tail; ++link)
        shape.hull.push_back({eelLink(boss, link), link == 0 ? 28 : 21});
    if (!boss.beaten())
        shape.weakPoints.push_back({eelLink(boss, tail), 20});
    return shape;
}

// Attacks alternate between a fan of jets aimed at the traveller and geysers around him.
std::vector<Missile> eelAttack(const Boss& boss, Fixed x, Random& random) {
    const Vec mouth = eelLink(boss, 0);
    const Vec aim =
        withLength(Vec{x, kTourGroundUnits - kTravellerShoulderUnits} - mouth, kJetUnitsPerSecond);
    const int side = random.chance(50) ? 1 : -1;
    std::vector<Missile> jets;
    for (int jet = 0; jet < 2 + boss.weakPointsLost(); ++jet) {
        const int away = side * ((jet + 1) / 2) * (jet % 2 == 0 ? 1 : -1);
        if (boss.attacks % 2 == 0)
            jets.push_back({Missile::Kind::Jet, mouth, turned(aim, 24 * away)});
        else
            jets.push_back({Missile::Kind::Jet,
                            kTourAir.clamp({x + 95 * away, kTourGroundUnits}),
                            {0, -kJetUnitsPerSecond},
                            stepsInMs(1000)});
    }
    return jets;
}

} // namespace

constexpr BossKind kEel{"eel", kEelWeakPoints, 6, stepsInMs(2600), eelShape, eelAttack};

} // namespace petka::bubbles
