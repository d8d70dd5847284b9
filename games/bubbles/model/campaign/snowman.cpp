// The boss of Kruševo. Snowballs circle it as a shield, and one more joins them for each weak point lost. The
// weak points are its mittens, its lowest button and its hat, which cannot be hit from below.
#include "games/bubbles/model/campaign/boss.h"

namespace petka::bubbles {
namespace {

constexpr std::array<Vec, 4> kSnowmanWeakPoints{{{-74, -38}, {74, -38}, {0, 50}, {0, -112}}};
constexpr int kCurtainSpacingUnits = 36;
constexpr Fixed kCurtainHalfGapUnits = 58;

Vec snowmanCentre(const Boss& boss) {
    return {400 + 200 * sine(boss.turn(21)), 176 + 12 * sine(boss.turn(50))};
}

BossShape snowmanShape(const Boss& boss) {
    const Vec at = snowmanCentre(boss);
    BossShape shape{{{at, 46}, {at + Vec{0, -66}, 31}}, {}};
    const int snowballs = 3 + boss.weakPointsLost();
    for (int ball = 0; ball < snowballs; ++ball)
        shape.hull.push_back(
            {at + Vec{0, -32} + turned({118, 0}, boss.turn(55) + 360 * ball / snowballs), 16});
    for (std::size_t point = boss.weakPointsLost(); point < kSnowmanWeakPoints.size(); ++point)
        shape.weakPoints.push_back({at + kSnowmanWeakPoints[point], 17});
    return shape;
}

std::vector<Missile> curtain(Fixed x, Random& random) {
    const Fixed way = random.between(90, 170);
    const Fixed gap = x > kTourAir.centre().x ? x - way : x + way;
    std::vector<Missile> icicles;
    for (Fixed at = 4; at < kTourAir.right; at += kCurtainSpacingUnits)
        if (abs(at - gap) > kCurtainHalfGapUnits)
            icicles.push_back({Missile::Kind::Icicle, {at, 52}, {}, stepsInMs(900)});
    return icicles;
}

std::vector<Missile> snowmanAttack(const Boss& boss, Fixed x, Random& random) {
    if (boss.attacks % 3 == 1)
        return curtain(x, random);
    // The snowballs land one after another along the traveller's likely way of escape.
    const int side = random.chance(50) ? 1 : -1;
    std::vector<Missile> snowballs;
    for (int ball = 0; ball < 2 + boss.weakPointsLost(); ++ball) {
        snowballs.push_back(Missile::lobbed(Missile::Kind::Snowball, snowmanCentre(boss) + Vec{0, -10},
                                            kTourAir.clamp({x + side * 55 * ball, 0}).x, stepsInMs(800)));
        snowballs.back().warningSteps += ball * stepsInMs(100);
    }
    return snowballs;
}

} // namespace

constexpr BossKind kSnowman{"snowman",    kSnowmanWeakPoints.size(), 6, stepsInMs(2400), snowmanShape,
                            snowmanAttack};

} // namespace petka::bubbles
