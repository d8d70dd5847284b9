// The boss of Kruševo, who rides a snow cloud. Darts only stick in snow. A dart knocks one of his snowballs
// back at him, and that is what hurts him.
#include "games/bubbles/model/court/air.h"

namespace petka::bubbles {
namespace {

/// The snowballs that he throws together in a phase.
struct Volley {
    int snowballs;
    int flightSteps;
    Fixed apartUnits; ///< The distance between two points of landing.
};

constexpr std::array<Volley, Boss::kPhases> kVolleys{{{2, stepsInMs(2100), 120},
                                                      {3, stepsInMs(1900), 130},
                                                      {3, stepsInMs(1700), 105},
                                                      {4, stepsInMs(1600), 105}}};
constexpr int kStepsBetweenSnowballs = stepsInMs(480);
constexpr Vec kSnowmanHand{74, -38};
constexpr Fixed kReturnUnitsPerSecond = 520;
constexpr int kCurtainSpacingUnits = 36;
constexpr Fixed kCurtainHalfGapUnits = 58;

Vec snowmanCentre(const Boss& boss) {
    return {400 + 200 * sine(boss.turn(34)), 160 + 12 * sine(boss.turn(50))};
}

BossShape snowmanShape(const Boss& boss) {
    const Vec at = snowmanCentre(boss);
    return {{{at, 46}, {at + Vec{0, -66}, 31}}};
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

// The first snowball is aimed at the traveller, and the others to both sides of him.
std::vector<Missile> snowmanAttack(const Boss& boss, Fixed x, Random& random) {
    if (boss.attacks % 3 == 2)
        return curtain(x, random);
    const Volley& volley = kVolleys[boss.phase()];
    const int side = random.chance(50) ? 1 : -1;
    std::vector<Missile> snowballs;
    for (int ball = 0; ball < volley.snowballs; ++ball) {
        const int hand = ball % 2 == 0 ? side : -side;
        const Vec held{kSnowmanHand.x * hand, kSnowmanHand.y - 30 * (ball / 2)};
        const Fixed landing = kTourAir.clamp({x + volley.apartUnits * hand * ((ball + 1) / 2), 0}).x;
        snowballs.push_back(Missile::lobbed(Missile::Kind::Snowball, snowmanCentre(boss) + held, landing,
                                            volley.flightSteps));
        snowballs.back().warningSteps += ball * kStepsBetweenSnowballs;
    }
    return snowballs;
}

void steerReturns(const BossFight& fight) {
    const BossShape shape = fight.boss.shape();
    std::erase_if(fight.air.missiles, [&](Missile& snowball) {
        if (!snowball.returned)
            return false;
        snowball.velocity = withLength(shape.hull.front().centre - snowball.centre, kReturnUnitsPerSecond);
        const bool strikes = shape.hullReaches(snowball.centre);
        if (strikes)
            fight.wound(snowball.centre);
        return strikes;
    });
}

bool returnSnowball(const BossFight& fight, const TourDart& dart, Fixed reach) {
    const auto snowball = std::ranges::find_if(fight.air.missiles, [&](const Missile& missile) {
        return missile.returnable() && within(dart.tip, missile.centre, missile.radius() + reach);
    });
    if (snowball == fight.air.missiles.end())
        return false;
    snowball->returned = snowball->popsBalloons = true;
    snowball->cause = dart.cause;
    fight.events.push_back({Event::Kind::Returned, snowball->centre});
    return true;
}

} // namespace

constexpr BossKind kSnowman{.id = "snowman",
                            .stepsBetweenAttacks = stepsInMs(2100),
                            .shapeOf = snowmanShape,
                            .attackOf = snowmanAttack,
                            .act = steerReturns,
                            .answerDart = returnSnowball};

} // namespace petka::bubbles
