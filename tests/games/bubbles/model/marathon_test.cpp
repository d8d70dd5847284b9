#include "games/bubbles/model/computer.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"

namespace petka::bubbles {
namespace {

constexpr Vec kOverhead{320, 100};

/// A marathon whose first wave is just these balloons.
Round marathonOf(std::initializer_list<Balloon> balloons) {
    Round round({"marathon", {0, 0, 0}, true}, 1);
    for (const Balloon& balloon : balloons)
        round.add(balloon);
    return round;
}

/// Returns how many steps the dart flew.
int throwAt(Round& round, Vec target) {
    int steps = 1;
    for (round.step(SeatInput{.click = target}); !round.darts().empty(); ++steps)
        round.step({});
    return steps;
}

constexpr Balloon kBystander{{40, 40}, 20};

TEST(BubblesMarathon, ADartFliesFromTheManAndEachFurtherBalloonIsWorthMore) {
    Round round = marathonOf({kBystander, {{320, 30}, 10}, {{320, 90}, 10}, {{320, 150}, 10}});
    EXPECT_NEAR(secondsIn(throwAt(round, kOverhead)), 338.0 / 700, 0.01);
    EXPECT_EQ(round.status().score, 2 + 4 + 6);
    throwAt(round, kOverhead);
    EXPECT_EQ(round.accuracyPercent(), 50);
}

TEST(BubblesMarathon, AtMostThreeDartsAreInTheAir) {
    Round round = marathonOf({kBystander});
    for (int click = 0; click < 5; ++click)
        round.step(SeatInput{.click = kOverhead});
    EXPECT_EQ(round.shots(), 3);
}

TEST(BubblesMarathon, AHelmetStopsOneDartAndATwinLeavesTwoThatTheSameDartSpares) {
    Round round = marathonOf(
        {kBystander, {{320, 40}, 20, {1, 0}, 0, Make::Twin}, {{320, 150}, 20, {}, 0, Make::Tough}});
    throwAt(round, kOverhead);
    EXPECT_EQ(round.popped(), 0);
    throwAt(round, kOverhead);
    EXPECT_EQ(round.popped(), 2);
    ASSERT_EQ(round.balloons().size(), 3U);
    EXPECT_EQ(round.balloons().back().radius, Fixed(14));
}

TEST(BubblesMarathon, AClearedWaveAddsTenSecondsUpToAMinute) {
    for (const auto& [waited, left] : {std::pair{30, 40}, {2, 60}}) {
        Round round = marathonOf({{kOverhead, 20}});
        while (round.status().steps < stepsInSeconds(waited))
            round.step({});
        throwAt(round, kOverhead);
        EXPECT_EQ(round.secondsLeft(), left);
        EXPECT_EQ(round.wave(), 2);
        EXPECT_FALSE(round.status().over());
    }
}

TEST(BubblesMarathon, LaterWavesAddTwinsHelmetsAndWind) {
    for (int wave = 1; wave < 40; ++wave) {
        EXPECT_EQ(waveNumbered(wave).twins > 0, wave >= 3);
        EXPECT_EQ(waveNumbered(wave).tough > 0, wave >= 5);
        EXPECT_EQ(waveNumbered(wave).windPercent > 0, wave >= 7);
    }
    EXPECT_EQ((Balloon{{}, 10, {100, 5}}.velocityIn(-50)), (Vec{50, 5}));
    Dart dart = Dart::thrown({320, 338}, kOverhead);
    for (int step = 0; step < stepsInMs(500); ++step)
        dart.fly(50);
    EXPECT_NEAR(dart.tip.x.real(), 370, 1);
}

TEST(BubblesMarathon, InTheWorstWindEveryBalloonStaysInTheSky) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Round round({"marathon", waveNumbered(40), true}, seed);
        test::RandomInput player(seed, kField);
        for (int step = 0; step < 3000; ++step) {
            round.step(player.next());
            for (const Balloon& balloon : round.balloons())
                ASSERT_TRUE(balloon.range().contains(balloon.centre));
        }
    }
}

TEST(BubblesMarathon, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Round, Computer>(kMarathon, 10);
}

} // namespace
} // namespace petka::bubbles
