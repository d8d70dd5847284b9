#include "games/eat/model/computer.h"
#include "games/eat/model/game.h"
#include "tests/support/lasting.h"

namespace petka::eat {
namespace {

/// Feeds the player in the middle with balls of its own size, one a step.
Events feed(Round& round, int balls, Fixed radius) {
    Events events;
    for (int ball = 0; ball < balls; ++ball) {
        round.add({round.player().centre, std::min(radius, round.player().radius - 1)});
        events = round.step({});
    }
    return events;
}

TEST(EatEndless, ThereIsNoWinAndEveryThirtyBallsBringAStage) {
    Round round(kEndless, 1);
    feed(round, 29, 1000);
    EXPECT_GT(round.player().radius, kWinRadiusUnits);
    EXPECT_EQ(round.level(), 1);
    EXPECT_EQ(feed(round, 1, 10).back().kind, Event::Kind::NextStage);
    EXPECT_EQ(round.status(), (Status{Outcome::Playing, 30, 30}));
    EXPECT_EQ(round.mode().pressure.unitsPerSecond, pressureAt(2).unitsPerSecond);
}

TEST(EatEndless, PaceAndDangerRiseAndHabitsComeLater) {
    for (int stage = 1; stage < 10; ++stage) {
        EXPECT_LT(pressureAt(stage + 1).waveSteps, pressureAt(stage).waveSteps);
        EXPECT_GT(pressureAt(stage + 1).unitsPerSecond, pressureAt(stage).unitsPerSecond);
        EXPECT_GT(pressureAt(stage + 1).dangerPercent, pressureAt(stage).dangerPercent);
        EXPECT_EQ(pressureAt(stage).hunterPercent > 0, stage >= 3);
        EXPECT_EQ(pressureAt(stage).runawayPercent > 0, stage >= 4);
    }
}

TEST(EatEndless, TheViewEasesOutwardAndKeepsEveryProportion) {
    Round round({"still", {stepsInSeconds(99), 0, 0, 0}, true}, 1);
    feed(round, 8, 1000);
    for (int step = 0; step < kFadeSteps; ++step)
        round.step({});
    const PlayerBall before = round.player();
    round.add({before.centre + Vec{200, 0}, before.radius * 2});
    for (int step = 0; step < stepsInSeconds(2); ++step)
        round.step({});
    const double scale = round.player().radius.real() / before.radius.real();
    EXPECT_LT(scale, 0.85);
    EXPECT_EQ(round.player().centre, before.centre);
    EXPECT_NEAR(round.balls().back().radius.real(), 2 * round.player().radius.real(), 0.05);
    EXPECT_NEAR(distance(round.balls().back().centre, before.centre).real(), 200 * scale, 0.2);
}

TEST(EatEndless, AStalkerTurnsTowardThePlayerAFugitiveAwayAndBothTire) {
    for (const auto& [habit, radius, sign] : {std::tuple{Habit::Hunt, 30, -1}, {Habit::Flee, 10, 1}}) {
        Round round(kEndless, 1);
        round.add({.centre = round.player().centre + Vec{120, 0},
                   .radius = radius,
                   .velocity = {0, 10},
                   .habit = habit});
        for (int step = 0; step < kHabitSteps - 1; ++step)
            round.step({});
        const Ball ball = round.balls().front();
        EXPECT_GT(ball.velocity.x * sign, Fixed(7));
        EXPECT_NEAR(length(ball.velocity).real(), 10, 0.1);
        EXPECT_EQ(ball.habit, habit);
        round.step({});
        EXPECT_EQ(round.balls().front().habit, Habit::Drift);
    }
}

TEST(EatEndless, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Game>(kEndless.id, 30);
}

} // namespace
} // namespace petka::eat
