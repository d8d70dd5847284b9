#include "games/eat/model/computer.h"
#include "games/eat/model/game.h"
#include "games/eat/model/spawner.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"

#include <set>

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

constexpr Vec kMiddle{400, 225};
constexpr Box kStandardField{0, 0, 800, 450};

/// The pointer holds the ball, and the three balls of the opening wave are still fading in.
Round held() {
    Round round(kEasy, 1);
    round.step(SeatInput{.path = {kMiddle}});
    return round;
}

TEST(Eat, StartsInTheMiddleAndWaitsForThePointerOrAnArrow) {
    Round round(kEasy, 1, Grip::Waiting);
    EXPECT_EQ(round.player(), (PlayerBall{kMiddle, 20}));
    round.step(SeatInput{.path = {{100, 100}}});
    EXPECT_EQ(round.status().steps, 0);
    Round byArrow = round;
    byArrow.step(SeatInput::press(Button::Left));
    EXPECT_EQ(byArrow.status().steps, 1);
    round.step(SeatInput{.path = {{415, 225}}});
    EXPECT_EQ(round.status().steps, 1);
    EXPECT_EQ(round.player().centre, (Vec{415, 225}));
}

TEST(Eat, WavesOfThreeComeAtEachModesPaceAndSpeed) {
    for (const auto& [mode, ms, speed] :
         {std::tuple{kEasy, 1500, 20}, {kMedium, 1000, 50}, {kHard, 500, 100}}) {
        Round round(mode, 3);
        for (int step = 0; step <= stepsInMs(ms); ++step) {
            round.step({});
            const auto fresh = std::ranges::count(round.balls(), kFadeSteps, &Ball::fadeStepsLeft);
            ASSERT_EQ(fresh, step % stepsInMs(ms) == 0 ? 3 : 0);
        }
        for (const Ball& ball : round.balls())
            EXPECT_NEAR(length(ball.velocity).real(), speed, 0.01);
    }
}

TEST(Eat, NewBallsCoverTheWholeRangeAndAreNeverAnAmbush) {
    Random random(1);
    const PlayerBall player{{300, 200}, Fixed::ratio(905, 10)};
    std::set<Fixed> radii;
    std::set<int> colours;
    std::set<std::pair<Fixed, Fixed>> directions;
    int fromOutside = 0;
    for (int i = 0; i < 20'000; ++i) {
        const Ball ball = spawnBall({kStandardField, player, {}, kHard.pressure, stepsInMs(1500)}, random);
        radii.insert(ball.radius);
        colours.insert(ball.colour);
        directions.emplace(ball.velocity.x, ball.velocity.y);
        ASSERT_TRUE(!player.fears(ball) || player.gapTo(ball) > 150);
        if (!kStandardField.contains(ball.centre)) {
            ++fromOutside;
            ASSERT_TRUE(ball.centre.x == 800 + ball.radius && ball.velocity.x < 0 &&
                        !ball.goneFrom(kStandardField));
        }
    }
    EXPECT_EQ(*radii.begin(), Fixed(10));
    EXPECT_EQ(*radii.rbegin(), Fixed(100));
    EXPECT_EQ(radii.size(), 91U);
    EXPECT_EQ(colours.size(), 5U);
    EXPECT_EQ(directions.size(), 8U);
    EXPECT_GT(fromOutside, 5000);
}

TEST(Eat, TheWeightingStopsOnceDangerCoversItsShare) {
    Random random(1);
    const PlayerBall player{kMiddle, 90};
    const auto dangerousOf1000 = [&](std::span<const Ball> balls) {
        int count = 0;
        for (int i = 0; i < 1000; ++i)
            count +=
                player.fears(spawnBall({kStandardField, player, balls, kHard.pressure, 0}, random)) ? 1 : 0;
        return count;
    };
    EXPECT_GT(dangerousOf1000({}), 850);
    EXPECT_LT(dangerousOf1000(std::vector(3, Ball{{}, 100})), 150);
}

TEST(Eat, AnEqualBallIsEatenAtFirstTouchForATenthOfItsRadius) {
    Round round = held();
    round.add({{440, 225}, 20});
    round.add({{400 - 35 - Fixed::ratio(1, 100), 225}, 13});
    round.step({});
    EXPECT_EQ(round.player().radius, Fixed(22));
    round.step(SeatInput{.path = {{399, 225}}});
    EXPECT_EQ(round.player().radius, Fixed::ratio(233, 10));
    EXPECT_EQ(round.status().score, 2);
}

TEST(Eat, ALargerBallKillsAndAFlickCannotJumpIt) {
    Round round = held();
    round.add({{600, 225}, 21});
    round.step(SeatInput{.path = {{790, 225}, {400, 225}}});
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
    EXPECT_NEAR(round.player().centre.x.real(), 559, 2);
}

TEST(Eat, AFadingBallIsInedibleAndNeverTurnsDeadlyOnThePlayer) {
    Round round = held();
    round.add({.centre = kMiddle, .radius = 30, .fadeStepsLeft = 5});
    round.add({.centre = kMiddle, .radius = 10, .fadeStepsLeft = 5});
    round.step({});
    EXPECT_EQ(round.status().score, 0);
    for (int step = 0; step < 20; ++step)
        round.step({});
    EXPECT_EQ(round.status(), (Status{Outcome::Playing, 1, 22}));
}

TEST(Eat, OnlyARadiusAbove150Wins) {
    Round round = held();
    for (int meal = 0; meal < 65; ++meal) {
        round.add({kMiddle, 20});
        round.step({});
    }
    EXPECT_EQ(round.player().radius, Fixed(150));
    EXPECT_FALSE(round.status().over());
    round.add({kMiddle, 10});
    round.step({});
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(Eat, ABallGoesOnceWhollyOutside) {
    EXPECT_FALSE((Ball{{810, 100}, 10, {20, 0}}.goneFrom(kStandardField)));
    EXPECT_TRUE((Ball{{811, 100}, 10, {20, 0}}.goneFrom(kStandardField)));
    EXPECT_FALSE((Ball{{811, 100}, 10, {-20, 0}}.goneFrom(kStandardField)));
}

TEST(Eat, ALostPointerStopsTimeUntilItIsBackAndCannotKill) {
    Round round = held();
    round.add({{450, 225}, 25});
    round.step(SeatInput{.path = {{700, 225}, {418, 225}}, .pointerLost = true});
    EXPECT_EQ(round.player().centre, kMiddle);
    EXPECT_EQ(round.status(), (Status{Outcome::Playing, 0, 1}));
    round.step(SeatInput{.path = {{398, 225}}});
    EXPECT_EQ(round.grip(), Grip::Pointer);
}

TEST(Eat, ArrowsSteerAtOneSpeedAndThePointerWaitsItsTurn) {
    for (const Buttons arrows : {Buttons{Button::Left}, Buttons{Button::Left, Button::Up}}) {
        Round round = held();
        for (int step = 0; step < stepsInMs(400); ++step)
            round.step(SeatInput{.held = arrows});
        round.step(SeatInput{.path = {kMiddle}});
        EXPECT_NEAR(distance(round.player().centre, kMiddle).real(), 120, 0.05);
    }
}

TEST(Eat, AResizeKeepsTheAreaAndNeitherKillsNorStrands) {
    Random shapes(9);
    for (Seed seed = 0; seed < 100; ++seed) {
        Round round(kHard, seed);
        for (int step = 0; step < stepsInSeconds(2) - 2; ++step)
            round.step({});
        round.step(SeatInput{.path = {kMiddle}});
        const Round before = round;
        const int width = shapes.between(300, 3000);
        // A resize takes the ball from the pointer, so no time passes in this step.
        Input resize(SeatInput{.pointerLost = true});
        resize.fieldShape = Vec{width, shapes.between(300, 3000)};
        round.step(resize);
        EXPECT_NEAR((round.field().right * round.field().bottom).real(), 360'000, 1);
        for (std::size_t i = 0; i < round.balls().size(); ++i) {
            const Ball& ball = round.balls()[i];
            EXPECT_TRUE(!round.player().fears(ball) || round.player().gapTo(ball) + Fixed::ratio(1, 100) >=
                                                           before.player().gapTo(before.balls()[i]));
            EXPECT_TRUE((Ball{ball.centreAfter(stepsInSeconds(30)), ball.radius, ball.velocity}.goneFrom(
                round.field())));
        }
    }
}

TEST(Eat, OneSeedAndOneListOfInputsGiveOneResult) {
    for (Seed seed = 0; seed < 20; ++seed) {
        Round first(kMedium, seed);
        Round second(kMedium, seed);
        test::RandomInput player(seed, kStandardField);
        for (int step = 0; step < 3000; ++step) {
            const Input input = player.next();
            first.step(input);
            second.step(input);
            ASSERT_TRUE(kStandardField.contains(first.player().centre));
        }
        EXPECT_EQ(first, second);
    }
}

TEST(EatBalance, NobodyIsEatenInTheFirstTwoSeconds) {
    for (const Mode& mode : {kEasy, kMedium, kHard})
        for (Seed seed = 1; seed <= 200; ++seed)
            EXPECT_EQ(
                (test::simulateMode<Game>(mode.id, seed, SimulatedPlayer::Idle, stepsInSeconds(2)).outcome),
                Outcome::Stopped);
}

TEST(EatBalance, EachModeIsHarderButCanBeWon) {
    const auto wins = [](const Mode& mode) {
        int count = 0;
        for (Seed seed = 1; seed <= 200; ++seed)
            count += test::simulateMode<Game>(mode.id, seed, SimulatedPlayer::Computer, stepsInSeconds(600))
                                 .outcome == Outcome::Won
                         ? 1
                         : 0;
        return count;
    };
    const std::array won{wins(kEasy), wins(kMedium), wins(kHard)};
    EXPECT_GE(won[0], 160);
    EXPECT_LT(won[1], won[0]);
    EXPECT_LT(won[2], won[1]);
    EXPECT_GE(won[2], 40);
}

TEST(Eat, AStickStartsTheRoundAndSteersAtItsShareOfTheSpeed) {
    Round round(kEasy, 1, Grip::Waiting);
    for (int step = 0; step < stepsInMs(200); ++step)
        round.step(SeatInput{.move = {Fixed::ratio(1, 2), 0}});
    EXPECT_EQ(round.player().centre, (kMiddle + Vec{30, 0}));
}

} // namespace
} // namespace petka::eat
