// The ball in a stage: how it swims, eats and is eaten, and what the terrain does to it.
#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

using enum Event::Kind;

const SeatInput kSwimRight = holding({Button::Right});

/// How far the ball gets to the right in two seconds.
double reachOver(const std::string& middleRow, const SeatInput& input, const std::string& lines = "") {
    StageRound round = worldWith(lines, middleRow);
    run(round, stepsInSeconds(2), input);
    return (round.ball().centre.x - round.plan().start.x).real();
}

TEST(ChainBall, ItGathersSpeedUpToATopSpeedAndGlidesOn) {
    StageRound round = worldWith("");
    run(round, stepsInMs(100), kSwimRight);
    EXPECT_NEAR(round.ball().velocity.x.real(), 75, 5);
    run(round, stepsInSeconds(2), kSwimRight);
    EXPECT_NEAR(round.ball().velocity.x.real(), 190, 0.5);
    const Fixed released = round.ball().centre.x;
    run(round, stepsInSeconds(2));
    EXPECT_NEAR((round.ball().centre.x - released).real(), 38, 2);
}

TEST(ChainBall, ItGlidesTwiceAsFarInSpace) {
    StageRound round = worldWith("realm: space");
    run(round, stepsInSeconds(3), kSwimRight);
    const Fixed released = round.ball().centre.x;
    run(round, stepsInSeconds(3));
    EXPECT_NEAR((round.ball().centre.x - released).real(), 76, 3);
}

TEST(ChainBall, ThePointerIsNoFasterThanTheKeysAndTheKeysTakeOver) {
    const std::string open = "@...................";
    EXPECT_NEAR(reachOver(open, {.path = {{3000, 0}}}), reachOver(open, kSwimRight), 1);
    StageRound round = worldWith("");
    round.step(SeatInput{.path = {{400, 0}}});
    run(round, stepsInSeconds(1));
    EXPECT_GT(round.ball().velocity.x, 180);
    run(round, stepsInMs(500), holding({Button::Left}));
    run(round, stepsInSeconds(2));
    EXPECT_LT(length(round.ball().velocity), 1);
}

TEST(ChainBall, ADashCostsATwentiethOfItsSizeAndNeedsARest) {
    StageRound round = worldWith("size: 40");
    EXPECT_EQ(countOf(run(round, kDashRestSteps, dashing()), Dashed), 1);
    EXPECT_EQ(round.ball().size, Fixed(38));
    round.step(SeatInput{.click = Vec{400, 0}});
    EXPECT_EQ(round.result().counts.at("dashes"), 2);
    EXPECT_GT(round.ball().velocity.x, 2 * topSpeedOf(38));
    run(round, stepsInSeconds(30), dashing());
    EXPECT_EQ(round.ball().size, kLeastSize);
}

TEST(ChainBall, ItEatsAnEqualAndIsEatenByOneThatIsLarger) {
    StageRound equal = worldWith("size: 20\nlife: 1 grazer 20 at 1");
    chaseUntil(equal, Ate);
    EXPECT_NEAR(equal.ball().size.real(), 21.07, 0.01);
    EXPECT_EQ(equal.status().score, 20);
    StageRound larger = worldWith("size: 20\nlife: 1 snail 21 at 1");
    chaseUntil(larger, Eaten);
    EXPECT_EQ(larger.ball().size, Fixed(18));
    EXPECT_EQ(larger.ball().lives, 2);
}

TEST(ChainBall, ItHasThreeLivesAndIsSafeForAWhileAfterEach) {
    StageRound round = worldWith("life: 1 snail 60 at 1");
    chaseUntil(round, Eaten);
    const int firstBite = round.status().steps;
    chaseUntil(round, Eaten);
    EXPECT_GE(round.status().steps - firstBite, kSafeSteps);
    EXPECT_FALSE(round.status().over());
    chaseUntil(round, Eaten);
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
    EXPECT_EQ(round.result().counts.at("hits"), 3);
}

TEST(ChainBall, QuickBitesBuildAFrenzyUpToFiveTimesThePointsAndAPauseEndsIt) {
    StageRound round =
        worldWith("size: 60\nlife: 200 crumb 5 at 1", "..@..111111.............................");
    const Events events = run(round, stepsInSeconds(2), kSwimRight);
    std::vector<int> points;
    for (const Event& event : events)
        if (event.kind == Ate)
            points.push_back(event.points);
    ASSERT_GT(points.size(), 50U);
    EXPECT_TRUE(std::ranges::is_sorted(points));
    EXPECT_EQ(points.front(), 5);
    EXPECT_EQ(points.back(), 25);
    EXPECT_EQ(countOf(events, Frenzy), 4);
    Swimmer ball = round.ball();
    ball.swim({}, {}, false, kGripInWater, round.plan().terrain, kFrenzySteps);
    EXPECT_EQ(ball.frenzy.multiplier(), 1);
}

TEST(ChainBall, TheViewFollowsAndEasesOutwardAsItGrows) {
    StageRound round = worldWith("size: 50\nlife: 9 snail 5\nlife: 1 grazer 50 at 1",
                                 "................@.......1.......................");
    const Fixed before = round.view().zoom;
    EXPECT_NEAR(before.real(), 1.89, 0.01);
    chaseUntil(round, Ate, 9);
    EXPECT_EQ(round.view().zoom, before);
    run(round, stepsInSeconds(5));
    EXPECT_NEAR(round.view().zoom.real(), scaleOf(round.ball().size).real(), 0.02);
    EXPECT_GT(round.view().zoom, before);
    EXPECT_TRUE(round.view().area().grown(-200).contains({round.ball().centre.x, round.view().centre.y}));
}

TEST(ChainTerrain, ACurrentCarriesAndMudSlows) {
    const double open = reachOver("@...................", kSwimRight);
    EXPECT_GT(reachOver("@>>>>>>>>>>>>>>>>>>>", kSwimRight), open + 150);
    EXPECT_LT(reachOver("@<<<<<<<<<<<<<<<<<<<", kSwimRight), open - 150);
    EXPECT_LT(reachOver("@mmmmmmmmmmmmmmmmmmm", kSwimRight), open - 100);
}

TEST(ChainTerrain, AWellDrawsIntoAnOrbitButNeverHolds) {
    StageRound round = worldWith("", ".......@.G..........");
    const Vec well = round.plan().terrain.wells().front();
    run(round, stepsInSeconds(6));
    EXPECT_NEAR(distance(round.ball().centre, well).real(), kOrbitUnits.real(), 25);
    EXPECT_GT(length(round.ball().velocity), 60);
    run(round, stepsInSeconds(5), holding({Button::Left}));
    EXPECT_GT(distance(round.ball().centre, well), kWellReachUnits);
}

TEST(ChainTerrain, OnlyTheSmallFitBetweenPebbles) {
    for (const auto& [size, passes] : {std::pair{21, true}, {24, false}}) {
        Plan plan =
            readPlan(chainStageWith("realm: drop\ntask: last\nseconds: 10\nlife: 20 crumb 5\nsize: " +
                                    std::to_string(size) + "\nmap:\n..o...\n..o...\n@.o...\n..o...\n..o..."));
        plan.populations.clear();
        StageRound round(std::move(plan), 1);
        for (int step = 0; step < stepsInSeconds(6); ++step)
            round.step(pointingAt(round, {round.ball().centre.x + 90, 200}));
        EXPECT_EQ(round.ball().centre.x > 300, passes) << size;
    }
}

TEST(ChainTerrain, NobodyCreepsBetweenRocksThatTouchAtACorner) {
    Plan plan = readPlan(chainStageWith("realm: drop\ntask: last\nseconds: 30\nlife: 20 crumb 5\nsize: 11\n"
                                        "map:\n....#\n.@.#.\n..#..\n.#...\n#...."));
    plan.populations.clear();
    StageRound round(std::move(plan), 1);
    for (int step = 0; step < stepsInSeconds(29); ++step)
        round.step(pointingAt(round, {380, 280}));
    EXPECT_LT(round.ball().centre.x + round.ball().centre.y, Fixed(500));
}

TEST(ChainTerrain, APortalLeadsToItsTwinOnceAndMakesTheBallSafe) {
    StageRound round = worldWith("", "@.O.O..........O.....O..");
    playUntil(
        round, [] { return kSwimRight; }, [](const Events& events) { return countOf(events, Jumped) > 0; });
    EXPECT_EQ(round.ball().centre, Terrain::middleOf(21, 3));
    EXPECT_TRUE(round.view().area().contains(round.ball().centre));
    EXPECT_EQ(round.ball().safeSteps, kPortalSafeSteps);
    EXPECT_EQ(countOf(run(round, stepsInSeconds(2), kSwimRight), Jumped), 0);
    EXPECT_EQ(countOf(run(round, stepsInSeconds(2), holding({Button::Left})), Jumped), 1);
    EXPECT_LT(round.ball().centre.x, Fixed(250));
}

TEST(ChainTerrain, APortalIsShutToABallThatDoesNotFitBeyondIt) {
    StageRound round = worldWith("size: 45", ".@.O.....#O#");
    EXPECT_EQ(countOf(run(round, stepsInSeconds(2), kSwimRight), Jumped), 0);
}

TEST(ChainTasks, TheBallIsTooBigOnlyUntilItIsPastTheLastGap) {
    Plan plan = readPlan(chainStageWith("realm: drop\ntask: exit\nseconds: 30\nlife: 20 crumb 5\n"
                                        "map:\n..o....\n..o....\n@.o...E\n..o....\n..o...."));
    EXPECT_FALSE(StageRound(plan, 1).isTooBig());
    plan.firstSize = 30;
    EXPECT_TRUE(StageRound(plan, 1).isTooBig());
    plan.start = Terrain::middleOf(4, 2);
    EXPECT_FALSE(StageRound(plan, 1).isTooBig());
}

TEST(ChainTasks, TheWayOutLeadsRoundAWall) {
    const StageRound round(chainStageWith("realm: drop\ntask: exit\nseconds: 30\nlife: 20 crumb 5\n"
                                          "map:\n.......\n@......\n#####..\nE......\n......."),
                           1);
    const Vec start = round.plan().start;
    EXPECT_GT(round.wayOut()->unitsFrom(start), 1000);
    EXPECT_LT(round.wayOut()->unitsFrom(Terrain::middleOf(6, 2)), 800);
    EXPECT_GT(round.wayOut()->nextFrom(start).x, start.x + 200);
}

TEST(ChainTasks, TheArrowLeadsAGrowingBallToTheLargestFoodThatItHasOutgrown) {
    const std::string life =
        "life: 3 grazer 9-13 at 1\nlife: 3 grazer 15-19 at 2\nlife: 3 lurker 20 at 3\nsize: ";
    const std::string row = "@.......1.......2.......3...";
    EXPECT_FALSE(worldWith(life + "12", row).destination());
    for (const auto& [size, column] : {std::pair{"18", 8}, {"19", 16}, {"30", 16}})
        EXPECT_TRUE(within(worldWith(life + size, row).destination().value_or(Vec{}),
                           Terrain::middleOf(column, 3), 50))
            << size;
    EXPECT_FALSE(worldWith("life: 9 grazer 9").destination());
}

TEST(ChainTasks, EachIsWonInItsOwnWay) {
    StageRound grow = worldWith("task: grow 21\nsize: 20\nlife: 1 grazer 20 at 1");
    chaseUntil(grow, Ate);
    StageRound eat = worldWith("task: eat 1 golden\nlife: 1 golden 9 at 1", "..@..1..");
    chaseUntil(eat, Ate);
    StageRound last = worldWith("task: last\nseconds: 10");
    run(last, stepsInSeconds(10));
    StageRound exit = worldWith("task: exit", "@....E");
    run(exit, stepsInSeconds(4), kSwimRight);
    for (const StageRound* round : {&grow, &eat, &last, &exit})
        EXPECT_EQ(round->status().outcome, Outcome::Won);
    EXPECT_EQ(last.status().score, kStageLives * kPointsPerLifeLeft);
}

TEST(ChainTasks, TheClockEndsAnyOtherTask) {
    StageRound round = worldWith("seconds: 12");
    const Events events = run(round, stepsInSeconds(13));
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
    EXPECT_EQ(countOf(events, LowSecond), 10);
    EXPECT_EQ(countOf(events, TimeUp), 1);
}

TEST(ChainTasks, TheYoungOneFollowsAndWaitsWhenLeftBehind) {
    StageRound round = worldWith("task: guard\nlife: 1 young 9", "@.......................E");
    run(round, stepsInSeconds(14), kSwimRight);
    EXPECT_FALSE(round.status().over());
    EXPECT_EQ(round.habitat().young()->mood, Mood::Resting);
    playUntil(
        round, [&] { return pointingAt(round, round.habitat().young()->centre + Vec{110, 0}); },
        [](const Events&) { return false; });
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(ChainTasks, ABiteOfTheYoungOneCostsTheBallALife) {
    StageRound round =
        worldWith("task: guard\nlife: 1 young 9\nlife: 1 nipper 11 at 1", "1....@................E");
    playUntil(
        round, [&] { return pointingAt(round, round.plan().start + Vec{150, 0}); },
        [](const Events& events) { return countOf(events, YoungBitten) > 0; });
    EXPECT_EQ(round.ball().lives, 2);
    EXPECT_EQ(round.ball().size, kUsualFirstSize);
}

TEST(ChainTasks, WhatBitesTheYoungOneHasBeenSeenToGoForIt) {
    int bites = 0;
    for (const int stage : {9, 22}) {
        for (Seed seed = 1; seed <= 4; ++seed) {
            StageRound round(chainStages()[stage], seed);
            while (round.status().steps < stepsInSeconds(20) && !round.status().over()) {
                for (const Event& event : round.step(holding({Button::Right}))) {
                    if (event.kind != YoungBitten)
                        continue;
                    ++bites;
                    const auto biter =
                        std::ranges::find(round.habitat().creatures(), event.ball.centre, &Creature::centre);
                    EXPECT_EQ(biter->stalkTicks, kGraceTicks);
                }
            }
        }
    }
    EXPECT_GT(bites, 0);
}

TEST(ChainTasks, ASwarmAlsoFindsABallThatHidesInACorner) {
    StageRound round(chainStages()[13], 1);
    run(round, stepsInSeconds(60), holding({Button::Up, Button::Left}));
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
}

TEST(ChainBall, OutgrowingAKindIsCelebratedOnce) {
    StageRound round = worldWith("size: 20\nlife: 1 hunter 21 at 2\nlife: 40 grazer 18 at 1",
                                 "@.1.1.1..............................2");
    Pilot pilot(1);
    const Events events = playUntil(
        round, [&] { return pilot.decide(round); }, [&](const Events&) { return round.ball().size > 30; });
    EXPECT_EQ(countOf(events, Event::Kind::OutgrewKind), 1);
}

} // namespace
} // namespace petka::eat
