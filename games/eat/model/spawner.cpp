#include "games/eat/model/spawner.h"

#include <algorithm>

namespace petka::eat {
namespace {

Fixed areaOf(Fixed radius) {
    return radius * radius * 355 / 113;
}

bool roomForDanger(const Surroundings& around) {
    Fixed covered = areaOf(around.player.radius);
    for (const Ball& ball : around.balls)
        if (around.player.fears(ball))
            covered += areaOf(ball.radius);
    return covered <= kFieldUnits.x * kFieldUnits.y * around.pressure.coverPercent / 100;
}

// An even draw alone makes the faster modes the easier ones: food comes sooner, and as the player grows
// ever fewer radii are dangerous. The weighting favours the top of the range, because a ball that is only
// just too big is outgrown with the next bite and becomes the best food on the field.
int drawRadius(const Surroundings& around, Random& random) {
    const int own = around.player.radius.whole();
    const bool madeDangerous = random.chance(around.pressure.dangerPercent) && roomForDanger(around);
    if (madeDangerous)
        return random.between(own + kWeightedOverPlayerUnits, own + around.pressure.mostOverPlayerUnits);
    return random.between(kSmallestRadiusUnits, own + kRadiusOverPlayerUnits);
}

Habit drawHabit(bool dangerous, const Pressure& pressure, Random& random) {
    const int percent = dangerous ? pressure.hunterPercent : pressure.runawayPercent;
    if (percent == 0 || !random.chance(percent))
        return Habit::Drift;
    return dangerous ? Habit::Hunt : Habit::Flee;
}

void sendInFromFarthestEdge(Ball& ball, const Surroundings& around, Random& random) {
    const Box& field = around.field;
    const Vec player = around.player.centre;
    const Box outside = field.grown(ball.radius);
    struct Edge {
        Fixed distance;
        Vec start;
        int inward; ///< An index into kCompass.
    };
    const std::array<Edge, 4> edges{{{player.x - field.left, {outside.left, ball.centre.y}, 0},
                                     {player.y - field.top, {ball.centre.x, outside.top}, 2},
                                     {field.right - player.x, {outside.right, ball.centre.y}, 4},
                                     {field.bottom - player.y, {ball.centre.x, outside.bottom}, 6}}};
    const Edge farthest = std::ranges::max(edges, {}, &Edge::distance);
    ball.centre = farthest.start;
    ball.velocity = kCompass[(farthest.inward + 7 + random.below(3)) % 8] * around.pressure.unitsPerSecond;
}

} // namespace

Ball spawnBall(const Surroundings& around, Random& random) {
    Ball ball;
    ball.radius = drawRadius(around, random);
    ball.centre = random.pointIn(around.field);
    ball.velocity = random.pick(kCompass) * around.pressure.unitsPerSecond;
    ball.colour = random.below(kColours);
    ball.fadeStepsLeft = kFadeSteps;
    ball.habit = drawHabit(around.player.fears(ball), around.pressure, random);
    const Fixed reach = travel(around.pressure.unitsPerSecond, around.safeSteps + 1);
    if (around.player.fears(ball) && around.player.gapTo(ball) <= reach)
        sendInFromFarthestEdge(ball, around, random);
    return ball;
}

} // namespace petka::eat
