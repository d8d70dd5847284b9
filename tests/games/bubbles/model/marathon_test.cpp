#include "games/bubbles/model/game.h"
#include "games/bubbles/model/marathon_computer.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"
#include "tests/support/stage_play.h"

namespace petka::bubbles {
namespace {

constexpr Vec kOverhead{320, 100};
constexpr Balloon kBystander{{40, 40}, 20};

/// A marathon whose first wave is just these balloons.
Marathon marathonOf(std::initializer_list<Balloon> balloons) {
    Marathon round({kMarathon.id, {0, 0, 0}}, 1);
    for (const Balloon& balloon : balloons)
        round.add(balloon);
    return round;
}

/// Returns how many steps the dart flew.
int throwOverhead(Marathon& round) {
    int steps = 1;
    for (round.step(SeatInput{.click = kOverhead}); !round.darts().empty(); ++steps)
        round.step({});
    return steps;
}

TEST(BubblesMarathon, ADartFliesFromTheManAndEachFurtherBalloonIsWorthMore) {
    Marathon round = marathonOf({kBystander, {{320, 30}, 10}, {{320, 90}, 10}, {{320, 150}, 10}});
    EXPECT_NEAR(secondsIn(throwOverhead(round)), 338.0 / 700, 0.01);
    EXPECT_EQ(round.status().score, 2 + 4 + 6);
    throwOverhead(round);
    EXPECT_EQ(round.accuracyPercent(), 50);
}

TEST(BubblesMarathon, HeHoldsSixDartsAndClickingOnAnEmptyHandDoesNotDelayTheReload) {
    Marathon round = marathonOf({kBystander});
    const Events hurried = test::run(round, 5 + Quiver::kReloadSteps, SeatInput{.click = kOverhead});
    EXPECT_EQ(round.shots(), 6);
    EXPECT_EQ(test::countOf(hurried, Event::Kind::NoDart), Quiver::kReloadSteps - 1);
    EXPECT_EQ(test::countOf(round.step({}), Event::Kind::Reloaded), 1);
    EXPECT_EQ(round.quiver().darts(), 6);
}

TEST(BubblesMarathon, HoldingTheButtonKeepsThrowingAlsoBesideTheField) {
    Marathon round = marathonOf({kBystander});
    test::run(round, stepsInSeconds(1), SeatInput{.drag = Vec{700, 100}});
    EXPECT_EQ(round.shots(), 4);
}

TEST(BubblesMarathon, AnyPauseFillsTheHand) {
    Marathon round = marathonOf({kBystander});
    round.step(SeatInput{.click = kOverhead});
    test::run(round, stepsInSeconds(1));
    EXPECT_EQ(round.quiver().darts(), 5);
    test::run(round, stepsInMs(100));
    EXPECT_EQ(round.quiver().darts(), 6);
}

TEST(BubblesMarathon, EveryThirdHitRaisesTheMultiplierUpToFiveAndAMissResetsItAndCostsASecond) {
    Marathon round = marathonOf({kBystander});
    std::vector<int> points;
    for (int hit = 0; hit < 16; ++hit) {
        const int before = round.status().score;
        round.add({kOverhead, 10});
        throwOverhead(round);
        points.push_back(round.status().score - before);
        test::run(round, Quiver::kReloadSteps);
    }
    EXPECT_EQ(points, (std::vector{2, 2, 2, 4, 4, 4, 6, 6, 6, 8, 8, 8, 10, 10, 10, 10}));
    const int before = round.stepsLeft();
    const int flown = throwOverhead(round);
    EXPECT_EQ(round.stepsLeft(), before - flown - stepsInSeconds(1));
    EXPECT_EQ(round.streak().multiplier(), 1);
}

TEST(BubblesMarathon, AHelmetStopsOneDartAndATwinLeavesTwoThatTheSameDartSpares) {
    Marathon round = marathonOf({kBystander,
                                 {{320, 40}, 20, {1, 0}, 0, Balloon::Kind::Twin},
                                 {{320, 150}, 20, {}, 0, Balloon::Kind::Tough}});
    throwOverhead(round);
    EXPECT_EQ(round.popped(), 0);
    throwOverhead(round);
    EXPECT_EQ(round.popped(), 2);
    ASSERT_EQ(round.balloons().size(), 3U);
    EXPECT_EQ(round.balloons().back().radius, Fixed(14));
}

TEST(BubblesMarathon, AClearedWaveAddsFifteenSecondsUpToAMinute) {
    for (const auto& [waited, left] : {std::pair{30, 45}, {2, 60}}) {
        Marathon round = marathonOf({{kOverhead, 20}});
        test::run(round, stepsInSeconds(waited));
        throwOverhead(round);
        EXPECT_EQ(round.secondsLeft(), left);
        EXPECT_EQ(round.result().counts.at("waves"), 1);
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
    Dart dart = Dart::thrown({320, 338}, kOverhead, Seat::First);
    for (int step = 0; step < stepsInMs(500); ++step)
        dart.fly(50);
    EXPECT_NEAR(dart.tip.x.real(), 370, 1);
}

TEST(BubblesMarathon, InTheWorstWindEveryBalloonStaysInTheSky) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Marathon round({kMarathon.id, waveNumbered(40)}, seed);
        test::RandomInput player(seed, kField);
        for (int step = 0; step < 3000; ++step) {
            round.step(player.next());
            for (const Balloon& balloon : round.balloons())
                ASSERT_TRUE(balloon.range().contains(balloon.centre));
        }
    }
}

TEST(BubblesMarathon, BlindClickingClearsAtMostThreeWavesAndSkillLasts150Seconds) {
    const Rules rules = rulesOf<Game>();
    std::vector<int> blindWaves;
    std::vector<int> skilledSteps;
    for (Seed seed = 1; seed <= 30; ++seed) {
        const auto play = [&](SimulatedPlayer player) {
            return simulate(rules, rules.setupOf(kMarathon.id, seed), player, stepsInSeconds(600));
        };
        blindWaves.push_back(play(SimulatedPlayer::Random).counts.at("waves"));
        skilledSteps.push_back(play(SimulatedPlayer::Computer).status.steps);
    }
    std::ranges::sort(blindWaves);
    std::ranges::sort(skilledSteps);
    EXPECT_LE(blindWaves[15], 3);
    EXPECT_GE(skilledSteps[14], stepsInSeconds(150));
}

TEST(BubblesMarathon, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Game>(kMarathon.id, 10);
}

} // namespace
} // namespace petka::bubbles
