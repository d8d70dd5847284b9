#include "games/eat/model/computer.h"
#include "tests/support/lasting.h"

namespace petka::eat {
namespace {

/// Feeds the player in the middle with balls of its own size, one a step.
Events feed(Scene& scene, int balls, Fixed radius) {
    Events events;
    for (int ball = 0; ball < balls; ++ball) {
        scene.add({scene.player().centre, std::min(radius, scene.player().radius - 1)});
        events = scene.step({});
    }
    return events;
}

TEST(EatEndless, ThereIsNoWinAndEveryThirtyBallsBringAStage) {
    Scene scene(kEndless, 1);
    feed(scene, 29, 1000);
    EXPECT_GT(scene.player().radius, kWinRadiusUnits);
    EXPECT_EQ(scene.stage(), 1);
    EXPECT_EQ(feed(scene, 1, 10).back().kind, Event::Kind::NextStage);
    EXPECT_EQ(scene.status(), (Status{Outcome::Playing, 30, 30}));
    EXPECT_EQ(scene.mode().pressure.unitsPerSecond, pressureAt(2).unitsPerSecond);
}

TEST(EatEndless, PaceAndDangerRiseAndHabitsComeLater) {
    for (int stage = 1; stage < 10; ++stage) {
        EXPECT_LT(pressureAt(stage + 1).waveSteps, pressureAt(stage).waveSteps);
        EXPECT_GT(pressureAt(stage + 1).unitsPerSecond, pressureAt(stage).unitsPerSecond);
        EXPECT_GT(pressureAt(stage + 1).dangerPercent, pressureAt(stage).dangerPercent);
        EXPECT_EQ(pressureAt(stage).stalkerPercent > 0, stage >= 3);
        EXPECT_EQ(pressureAt(stage).fugitivePercent > 0, stage >= 4);
    }
}

TEST(EatEndless, TheViewEasesOutwardAndKeepsEveryProportion) {
    Scene scene({"still", {stepsInSeconds(99), 0, 0, 0}, true}, 1);
    feed(scene, 8, 1000);
    for (int step = 0; step < kFadeSteps; ++step)
        scene.step({});
    const PlayerBall before = scene.player();
    scene.add({before.centre + Vec{200, 0}, before.radius * 2});
    for (int step = 0; step < stepsInSeconds(2); ++step)
        scene.step({});
    const double scale = scene.player().radius.real() / before.radius.real();
    EXPECT_LT(scale, 0.85);
    EXPECT_EQ(scene.player().centre, before.centre);
    EXPECT_NEAR(scene.balls().back().radius.real(), 2 * scene.player().radius.real(), 0.05);
    EXPECT_NEAR(distance(scene.balls().back().centre, before.centre).real(), 200 * scale, 0.2);
}

TEST(EatEndless, AStalkerTurnsTowardThePlayerAFugitiveAwayAndBothTire) {
    for (const auto& [habit, radius, sign] : {std::tuple{Habit::Stalk, 30, -1}, {Habit::Flee, 10, 1}}) {
        Scene scene(kEndless, 1);
        scene.add({.centre = scene.player().centre + Vec{120, 0},
                   .radius = radius,
                   .velocity = {0, 10},
                   .habit = habit});
        for (int step = 0; step < kHabitSteps - 1; ++step)
            scene.step({});
        const Ball ball = scene.balls().front();
        EXPECT_GT(ball.velocity.x * sign, Fixed(7));
        EXPECT_NEAR(length(ball.velocity).real(), 10, 0.1);
        EXPECT_EQ(ball.habit, habit);
        scene.step({});
        EXPECT_EQ(scene.balls().front().habit, Habit::Drift);
    }
}

TEST(EatEndless, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Scene, Computer>(kEndless, 30);
}

} // namespace
} // namespace petka::eat
