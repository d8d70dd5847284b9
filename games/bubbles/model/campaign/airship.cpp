// The boss of Skopje. Its weak points are four valves: two on the belly, one on the nose and one on the tail.
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {
namespace {

constexpr std::array<Vec, 4> kValves{{{-62, 50}, {62, 50}, {132, 0}, {-132, 0}}};

Vec airshipCentre(const Boss& boss) {
    return {400 + 215 * sine(boss.turn(24)), 88 + 14 * sine(boss.turn(60))};
}

BossShape airshipShape(const Boss& boss) {
    const Vec at = airshipCentre(boss);
    BossShape shape{{{at, 46},
                     {at + Vec{-46, 0}, 43},
                     {at + Vec{46, 0}, 43},
                     {at + Vec{-88, 0}, 32},
                     {at + Vec{88, 0}, 32},
                     {at + Vec{0, 52}, 20}},
                    {}};
    for (std::size_t valve = boss.weakPointsLost(); valve < kValves.size(); ++valve)
        shape.weakPoints.push_back({at + kValves[valve], 17});
    return shape;
}

// Drops one sandbag at the traveller, and one more for each valve lost. Once two valves are lost, every
// second attack is a row of sandbags across the whole field.
std::vector<Missile> airshipAttack(const Boss& boss, Fixed x, Random& random) {
    const Vec hatch = airshipCentre(boss) + Vec{0, 72};
    const int side = random.chance(50) ? 1 : -1;
    const bool row = boss.weakPointsLost() >= 2 && boss.attacks % 2 == 0;
    std::vector<Missile> bags;
    for (int bag = 0; bag < (row ? 7 : 1 + boss.weakPointsLost()); ++bag) {
        const int away = (bag + 1) / 2 * (bag % 2 == 0 ? 1 : -1);
        const Fixed landing = row ? Fixed(400 + side * (bag - 3) * 115) : x + side * away * 110;
        bags.push_back(
            Missile::lobbed(Missile::Kind::Sandbag, hatch, kTourAir.clamp({landing, 0}).x, stepsInMs(1100)));
        bags.back().warningSteps += row ? bag * stepsInMs(120) : 0;
    }
    return bags;
}

} // namespace

constexpr BossKind kAirship{"airship", kValves.size(), 6, stepsInMs(3200), airshipShape, airshipAttack};

} // namespace petka::bubbles
