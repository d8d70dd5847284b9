#include "common/core/computer/human_limits.h"
#include "common/core/input/input_queue.h"
#include "common/core/step_clock.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace petka {
namespace {

using namespace std::chrono_literals;

TEST(Fixed, TenthsAndStepsAreExact) {
    EXPECT_EQ(Fixed::ratio(1, 10) * 10, Fixed(1));
    EXPECT_EQ(travel(Fixed(7)) * kStepsPerSecond, Fixed(7));
    EXPECT_EQ(length({3, 4}), Fixed(5));
}

TEST(Geometry, NearestPointStaysOnTheSegment) {
    EXPECT_EQ(nearestOnSegment({0, 0}, {10, 0}, {4, 7}), (Vec{4, 0}));
    EXPECT_EQ(nearestOnSegment({0, 0}, {10, 0}, {14, 7}), (Vec{10, 0}));
    EXPECT_EQ(nearestOnSegment({2, 2}, {2, 2}, {14, 7}), (Vec{2, 2}));
}

TEST(Random, DrawsEveryValueInRangeAndNoOther) {
    Random random(1);
    std::set<int> seen;
    for (int i = 0; i < 500; ++i)
        seen.insert(random.between(-2, 3));
    EXPECT_EQ(seen, (std::set{-2, -1, 0, 1, 2, 3}));
}

TEST(Random, ASeedRepeatsAndItsStreamsDiffer) {
    EXPECT_EQ(Random(7).next(), Random(7).next());
    EXPECT_NE(Random(7).next(), Random(8).next());
    EXPECT_NE(Random(7).next(), Random(7, Stream::Computer).next());
}

TEST(Buttons, ADiagonalIsNoFaster) {
    EXPECT_NEAR(length(Buttons{Button::Left, Button::Up}.direction()).real(), 1, 1e-4);
    EXPECT_EQ((Buttons{Button::Left, Button::Right}.direction()), Vec{});
}

TEST(StepClock, AnyFrameRateGivesTheSameSteps) {
    for (const int rate : {30, 60, 144}) {
        StepClock clock;
        int steps = 0;
        for (int frame = 0; frame < 10 * rate; ++frame)
            steps += clock.advance(std::chrono::nanoseconds(1s) / rate + 1ns);
        EXPECT_EQ(steps, 10 * kStepsPerSecond) << rate;
    }
}

TEST(StepClock, AStallCostsNothingAndABorrowedStepIsPaidBack) {
    StepClock clock;
    EXPECT_EQ(clock.advance(60s), 0);
    EXPECT_TRUE(clock.borrow());
    EXPECT_FALSE(clock.borrow());
    EXPECT_EQ(clock.advance(100ms), 23);
}

TEST(InputQueue, QuickTapsKeepTheirOrder) {
    InputQueue queue;
    for (const Button button : {Button::Left, Button::Left, Button::Up}) {
        queue.press(1, button);
        queue.release(1);
    }
    for (const Button button : {Button::Left, Button::Left, Button::Up})
        EXPECT_EQ(queue.take(), SeatInput::press(button));
    EXPECT_EQ(queue.take(), SeatInput{});
}

TEST(InputQueue, AButtonIsHeldUntilItsLastKeyIsUp) {
    InputQueue queue;
    queue.press(1, Button::Left);
    queue.press(2, Button::Left);
    queue.release(1);
    queue.dropPresses();
    EXPECT_EQ(queue.take(), SeatInput{.held = {Button::Left}});
    queue.release(2);
    EXPECT_EQ(queue.take(), SeatInput{});
}

TEST(HumanLimits, EyesAreAQuarterOfASecondLate) {
    human::Eyes<int> eyes;
    for (int step = 0; step < 300; ++step) {
        eyes.look(step);
        ASSERT_EQ(eyes.open(), step >= 60);
        if (eyes.open()) {
            EXPECT_GE(step - eyes.seen(), 60);
            EXPECT_EQ(step - eyes.seen(), eyes.age());
        }
    }
}

TEST(HumanLimits, AHandMoves1200UnitsASecondAndMissesByFive) {
    human::Hand hand({}, 1);
    hand.moveToward({1000, 0});
    EXPECT_EQ(hand.position(), (Vec{5, 0}));
    double missed = 0;
    for (int aim = 0; aim < 1000; ++aim) {
        hand.reaim();
        while (!hand.moveToward({})) {
        }
        missed += length(hand.position()).real();
    }
    EXPECT_NEAR(missed / 1000, 5, 0.2);
}

TEST(HumanLimits, ThreeClicksOrEightKeysASecond) {
    for (const auto& [steps, expected] : {std::pair{human::kClickSteps, 30}, {human::kKeySteps, 80}}) {
        human::Pace pace(steps);
        int presses = 0;
        for (int step = 0; step < stepsInSeconds(10); ++step) {
            pace.tick();
            presses += pace.take() ? 1 : 0;
        }
        EXPECT_EQ(presses, expected);
    }
}

} // namespace
} // namespace petka
