#include "games/bubbles/model/computer.h"
#include "games/bubbles/model/game.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"

#include <set>

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

TEST(Bubbles, EachModeHasItsCountSizeAndSpeed) {
    for (const auto& [mode, count, radius, speed] :
         {std::tuple{kLight, 5U, 20, 60}, {kModerate, 9U, 15, 110}, {kBrutal, 14U, 10, 170}}) {
        const Round round(mode, 1);
        ASSERT_EQ(round.balloons().size(), count);
        std::set<Fixed> angles;
        for (const Balloon& balloon : round.balloons()) {
            EXPECT_EQ(balloon.radius, Fixed(radius));
            EXPECT_NEAR(length(balloon.velocity).real(), speed, 0.05);
            angles.insert(balloon.velocity.x);
        }
        EXPECT_EQ(angles.size(), count);
    }
}

TEST(Bubbles, BalloonsStayWhollyInTheSkyAndKeepTheirSpeedAndColour) {
    Random random(2);
    for (int i = 0; i < 50; ++i) {
        const Balloon first = Balloon::launched(20, 170, random);
        Balloon balloon = first;
        for (int step = 0; step < stepsInSeconds(20); ++step) {
            const Vec before = balloon.centre;
            ASSERT_TRUE((Box{20, 20, 620, 260 - 50 - 33}.contains(before)));
            balloon.fly();
            ASSERT_TRUE(within(before, balloon.centre, travel(Fixed(171))));
        }
        EXPECT_EQ(length(balloon.velocity), length(first.velocity));
        EXPECT_EQ(balloon.hue, first.hue);
    }
}

TEST(Bubbles, TheBodyIsTheCircleAndItsTaperButNotTheString) {
    const Balloon balloon{{100, 100}, 20};
    for (const Vec inside : {Vec{120, 100}, Vec{100, 80}, Vec{100, 150}, Vec{108, 130}})
        EXPECT_TRUE(balloon.covers(inside));
    for (const Vec outside :
         {Vec{121, 100}, Vec{115, 85}, Vec{100, 151}, Vec{109, 130}, Vec{300, 100}, Vec{100, 20}})
        EXPECT_FALSE(balloon.covers(outside));
}

TEST(Bubbles, AShotPopsOnlyTheTopmostBalloon) {
    int overlaps = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        Round round(kLight, seed);
        const Balloon top = round.balloons().back();
        overlaps += round.balloons().front().covers(top.centre) ? 1 : 0;
        EXPECT_EQ(round.step(SeatInput{.click = top.centre}).back().at, top.centre);
        EXPECT_EQ(round.balloons().size(), 4U);
        EXPECT_EQ(round.status().score, 2);
    }
    EXPECT_GT(overlaps, 0);
}

TEST(Bubbles, PoppingAllWinsAndAMissCostsOnlyAccuracy) {
    Round round(kLight, 1);
    round.step(SeatInput{.click = Vec{10, 400}});
    for (int shot = 0; shot < 5; ++shot)
        round.step(SeatInput{.click = round.balloons().back().centre});
    EXPECT_EQ(round.status(), (Status{Outcome::Won, 10, 6}));
    EXPECT_EQ(round.shots(), 6);
    EXPECT_EQ(round.accuracyPercent(), 83);
}

TEST(Bubbles, TheLastTwentySecondsAreLow) {
    Round round(kLight, 1);
    while (!round.lowOnTime())
        round.step({});
    EXPECT_EQ(round.status().steps, stepsInSeconds(40));
    EXPECT_EQ(round.secondsLeft(), 20);
}

TEST(Bubbles, TheManWalksWhileAKeyIsHeldAndStaysInside) {
    Man man;
    for (int step = 0; step < kStepsPerSecond; ++step)
        man.walk({.held = {Button::Right}});
    man.walk({});
    EXPECT_EQ(man, (Man{540, Facing::Right, 0}));
    for (int step = 0; step < stepsInSeconds(5); ++step)
        man.walk({.held = {Button::Left}});
    EXPECT_EQ(man.x, kManHalfWidthUnits);
    EXPECT_EQ(man.facing, Facing::Left);
}

TEST(Bubbles, OneSeedAndOneListOfInputsGiveOneResult) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Round first(kModerate, seed);
        Round second(kModerate, seed);
        test::RandomInput player(seed, kField);
        while (!first.status().over()) {
            const Input input = player.next();
            first.step(input);
            second.step(input);
        }
        EXPECT_EQ(first.status(), second.status());
        EXPECT_EQ(first.balloons(), second.balloons());
        EXPECT_EQ(first.man(), second.man());
    }
}

TEST(BubblesBalance, AnIdlePlayerLosesAtSixtySecondsAndHarderModesTakeLonger) {
    int easierSteps = 0;
    for (const Mode& mode : {kLight, kModerate, kBrutal}) {
        int steps = 0;
        int wins = 0;
        for (Seed seed = 1; seed <= 200; ++seed) {
            EXPECT_EQ((test::simulateMode<Game>(mode.id, seed, SimulatedPlayer::Idle, stepsInSeconds(600))),
                      (Status{Outcome::Lost, 0, stepsInSeconds(60)}));
            const Status played =
                test::simulateMode<Game>(mode.id, seed, SimulatedPlayer::Computer, stepsInSeconds(600));
            steps += played.steps;
            wins += played.outcome == Outcome::Won ? 1 : 0;
        }
        EXPECT_GE(wins, 160);
        EXPECT_GT(steps, easierSteps);
        easierSteps = steps;
    }
}

TEST(Bubbles, AStickWalksTheManAtItsShareOfTheSpeed) {
    Round round(kLight, 1);
    for (int step = 0; step < stepsInSeconds(1); ++step)
        round.step(SeatInput{.move = {Fixed::ratio(-1, 2), 0}});
    EXPECT_EQ(round.man().x, kField.centre().x - kManUnitsPerSecond / 2);
}

} // namespace
} // namespace petka::bubbles
