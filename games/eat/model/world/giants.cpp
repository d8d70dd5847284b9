#include "games/eat/model/world/giants.h"

namespace petka::eat {
namespace {

constexpr int kArmWidthPercent = 24;
constexpr int kArmsApartDegrees = 38;
constexpr int kJetWidthPercent = 26;
constexpr int kPikeTurnDegreesPerTick = 10;

// These are indexed by the phase.
constexpr std::array kHolePullPercents{30, 36, 42};
constexpr std::array kStarOrbitPercents{290, 260, 235};
constexpr std::array kStarDegreesPerTick{1, -1, 1};

Vec mouthOf(const Creature& whale) {
    return whale.centre + whale.facing * whale.size * 3 / 2;
}

} // namespace

bool breathes(const Creature& giant) {
    return giant.species == Species::Whale &&
           (phaseOf(giant) == 0 || giant.strikes % (4 - phaseOf(giant)) != 1);
}

Lane hullOf(const Creature& giant) {
    if (giant.species != Species::Whale)
        return {giant.centre, giant.centre, giant.size};
    return {giant.centre - giant.facing * giant.size, giant.centre + giant.facing * giant.size,
            giant.size * 4 / 5};
}

// The amoeba gains an arm in each phase, and the black hole a pair of jets.
std::vector<Lane> reachOf(const Creature& giant) {
    const Vec at = giant.centre;
    const int limbs = 1 + phaseOf(giant);
    std::vector<Lane> lanes;
    if (giant.species == Species::Amoeba) {
        const int side = giant.strikes % 2 == 0 ? kArmsApartDegrees : -kArmsApartDegrees;
        for (int arm = 0; arm < limbs; ++arm)
            lanes.push_back({at, at + (arm == 0 ? giant.aim : turned(giant.aim, side * (3 - 2 * arm))),
                             giant.size * kArmWidthPercent / 100});
    } else if (giant.species == Species::BlackHole) {
        for (int jet = 0; jet < 2 * limbs; ++jet)
            lanes.push_back(
                {at, at + turned(giant.aim, 180 * jet / limbs), giant.size * kJetWidthPercent / 100});
    } else if (giant.species == Species::Whale) {
        lanes.push_back({mouthOf(giant), mouthOf(giant) + giant.aim, hullOf(giant).halfWidth});
    } else {
        lanes.push_back({at, at + giant.aim, giant.size});
    }
    return lanes;
}

std::vector<Lane> limbsOf(const Creature& giant) {
    const bool amoeba = giant.species == Species::Amoeba;
    if ((!amoeba && giant.species != Species::BlackHole) || (giant.mood != Mood::Striking && !giant.dazed()))
        return {};
    std::vector<Lane> limbs = reachOf(giant);
    if (amoeba && !giant.dazed())
        for (Lane& arm : limbs)
            arm.to += (arm.from - arm.to) * std::min(giant.moodTicks, kReachTicks) / kReachTicks;
    return limbs;
}

std::optional<Ball> weakPointOf(const Creature& giant) {
    if (giant.species == Species::BlackHole && giant.strikes > 0 && giant.solid())
        return Ball{giant.centre + giant.facing * giant.size * kStarOrbitPercents[phaseOf(giant)] / 100,
                    giant.size * 3 / 10};
    if (!giant.dazed())
        return {};
    if (giant.species == Species::Amoeba)
        return Ball{giant.centre + giant.aim, giant.size * 2 / 5};
    if (giant.species == Species::Pike)
        return Ball{giant.centre - giant.facing * giant.size * 11 / 2, giant.size * 4 / 5};
    return Ball{giant.centre - giant.facing * giant.size * 5 / 2, giant.size / 2};
}

Fixed pullReachOf(const Creature& hole) {
    return hole.size * 9 / 2;
}

// The whale's breath is stronger than a ball can swim, so the way out is sideways.
Vec pullOf(const Creature& giant, Vec centre, Fixed radius) {
    if (!giant.solid())
        return {};
    if (giant.species == Species::BlackHole && within(centre, giant.centre, pullReachOf(giant)))
        return withLength(giant.centre - centre,
                          topSpeedOf(radius) * kHolePullPercents[phaseOf(giant)] / 100);
    if (giant.mood == Mood::Striking && breathes(giant) && reachOf(giant).front().touches(centre, radius / 2))
        return withLength(giant.centre - centre, giant.size * 3);
    return {};
}

void turn(Creature& giant) {
    if (giant.species == Species::BlackHole)
        giant.facing = withLength(turned(giant.facing, kStarDegreesPerTick[phaseOf(giant)]), 1);
    if (giant.species != Species::Pike || giant.dazed())
        return;
    const Vec wanted = withLength(giant.desired, 1);
    const Vec left = turned(giant.facing, -kPikeTurnDegreesPerTick);
    const Vec right = turned(giant.facing, kPikeTurnDegreesPerTick);
    if (dot(giant.facing, wanted) >= dot(giant.facing, left))
        giant.facing = wanted;
    else
        giant.facing = withLength(dot(left, wanted) > dot(right, wanted) ? left : right, 1);
}

} // namespace petka::eat
