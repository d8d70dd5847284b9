// The habits of the creatures and the giants.
#include "games/eat/model/world/pilot.h"
#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

using enum Event::Kind;

TEST(ChainCreatures, TheyEatEachOtherByTheRuleOfSize) {
    for (const auto& [hunterSize, eats] : {std::pair{21, true}, {20, false}}) {
        StageRound round =
            worldWith("life: 1 hunter " + std::to_string(hunterSize) + " at 1\nlife: 4 grazer 20 at 1",
                      "@.............1.....");
        run(round, stepsInSeconds(15));
        EXPECT_EQ(creatureAt(round).size > hunterSize, eats) << hunterSize;
    }
}

TEST(ChainCreatures, TheGridFindsEveryNeighbour) {
    Random random(1);
    const Box world{0, 0, 2000, 1200};
    std::vector<Creature> creatures(300);
    for (Creature& creature : creatures)
        creature = {.alive = random.chance(80), .centre = random.pointIn(world)};
    Neighbours grid;
    grid.arrange(creatures, world);
    for (int search = 0; search < 200; ++search) {
        const Vec point = random.pointIn(world);
        const Fixed reach = random.between(1, 400);
        std::multiset<int> found;
        grid.visitAround(point, reach, [&](int place) { found.insert(place); });
        for (int place = 0; place < std::ssize(creatures); ++place) {
            if (!creatures[place].alive || within(creatures[place].centre, point, reach)) {
                ASSERT_EQ(found.count(place), creatures[place].alive ? 1U : 0U);
            }
        }
    }
}

TEST(ChainCreatures, AShoalKeepsTogetherUntilTheBallScattersIt) {
    StageRound round = worldWith("life: 9 shoaler 7 at 1", "..@.........1.......");
    const auto agreement = [&round] {
        Vec sum;
        for (const Creature& fish : round.habitat().creatures())
            sum += withLength(fish.desired, 1);
        return length(sum).real() / 9;
    };
    run(round, stepsInSeconds(2));
    EXPECT_GT(agreement(), 0.8);
    const auto fleeing = [&round] {
        return std::ranges::count(round.habitat().creatures(), Mood::Fleeing, &Creature::mood);
    };
    playUntil(
        round, [&] { return pointingAt(round, creatureAt(round).centre); },
        [&](const Events&) { return fleeing() >= 5; });
    EXPECT_GE(fleeing(), 5);
    EXPECT_LT(agreement(), 0.8);
}

TEST(ChainCreatures, AHunterChasesButNotIntoWeed) {
    for (const auto& [row, bitten] : {std::pair{"@......1..", true}, {"@wwwwww1..", false}}) {
        StageRound round = worldWith("life: 1 hunter 30 at 1", row);
        bool chased = false;
        for (int step = 0; step < stepsInSeconds(30); ++step) {
            round.step(pointingAt(round, Terrain::middleOf(5, 3)));
            chased = chased || creatureAt(round).prey == Creature::kPlayer;
        }
        EXPECT_EQ(chased, bitten) << row;
    }
}

TEST(ChainCreatures, AGoldenOneOutswimsTheBallUntilItTires) {
    StageRound round = worldWith("life: 1 golden 9 at 1", "@...1...........................................");
    chaseUntil(round, Ate);
    EXPECT_EQ(round.result().counts.at("bites"), 1);
    EXPECT_GT(round.status().steps, stepsInSeconds(3));
}

TEST(ChainCreatures, ASplitterBecomesTwoThatCanBeEaten) {
    StageRound round = worldWith("size: 20\nlife: 1 splitter 16 at 1");
    EXPECT_EQ(countOf(chaseUntil(round, Split), Ate), 0);
    EXPECT_TRUE(creatureAt(round, 1).alive);
    EXPECT_EQ(creatureAt(round, 1).size, Fixed::ratio(112, 10));
    EXPECT_EQ(countOf(chaseUntil(round, Ate), Split), 0);
    EXPECT_EQ(round.result().counts.at("bites"), 1);
}

TEST(ChainCreatures, ASnailCracksOnlyToADash) {
    StageRound round = worldWith("life: 1 snail 10 at 1");
    EXPECT_EQ(countOf(chaseUntil(round, Clinked), Ate), 0);
    SeatInput dash = pointingAt(round, creatureAt(round).centre);
    dash.pressed = {Button::Action};
    EXPECT_EQ(countOf(run(round, kDashSteps, dash), Ate), 1);
}

TEST(ChainCreatures, AStingerShrinksTheBallAndMakesItDizzy) {
    StageRound round = worldWith("size: 25\nlife: 1 stinger 10 at 1");
    chaseUntil(round, Poisoned);
    EXPECT_EQ(round.ball().size, Fixed(22));
    EXPECT_EQ(round.ball().lives, kStageLives);
    run(round, stepsInSeconds(1), holding({Button::Right}));
    EXPECT_LT(length(round.ball().velocity), topSpeedOf(22) * 6 / 10);
}

TEST(ChainCreatures, APufferSwellsIntoAThreatAndThenTires) {
    StageRound round = worldWith("size: 22\nlife: 1 puffer 20 at 1");
    chaseUntil(round, Warned);
    run(round, stepsInMs(600), holding({Button::Left}));
    EXPECT_TRUE(round.isThreat(creatureAt(round)));
    run(round, stepsInSeconds(2));
    EXPECT_FALSE(round.isThreat(creatureAt(round)));
    EXPECT_EQ(countOf(chaseUntil(round, Ate), Eaten), 0);
    EXPECT_EQ(round.result().counts.at("bites"), 1);
}

TEST(ChainCreatures, ASquidLeavesInkThatSlowsForAWhile) {
    StageRound round = worldWith("life: 1 squid 12 at 1");
    chaseUntil(round, Inked);
    ASSERT_EQ(round.habitat().inks().size(), 1U);
    const Vec cloud = round.habitat().inks().front().centre;
    EXPECT_TRUE(round.habitat().slowsAt(cloud));
    run(round, kInkTicks * kStepsPerTick, holding({Button::Left}));
    EXPECT_FALSE(round.habitat().slowsAt(cloud));
}

TEST(ChainCreatures, ARivalGrowsByEatingUpToItsLimit) {
    StageRound round =
        worldWith("life: 1 rival 20-24 at 1\nlife: 40 grazer 12 at 1", "@.........................1...");
    EXPECT_EQ(creatureAt(round).size, Fixed(20));
    run(round, stepsInSeconds(30));
    EXPECT_EQ(creatureAt(round).size, Fixed(24));
}

// The ball waits out a person's reaction time, and then swims across the lane.
TEST(ChainCreatures, EveryAimedStrikeIsAnnouncedAndCanBeSwumOutOf) {
    for (const std::string life : {"charger 32", "lurker 30", "amoeba 54", "pike 60"}) {
        StageRound stays = worldWith("life: 1 " + life + " at 1", "....@......1........");
        const Creature& striker = creatureAt(stays);
        playUntil(
            stays,
            [&] {
                return pointingAt(stays, striker.centre + withLength(stays.ball().centre - striker.centre,
                                                                     striker.size + 110));
            },
            [](const Events& events) { return countOf(events, Warned) > 0; });
        const int warned = stays.status().steps;
        ASSERT_EQ(creatureAt(stays).lanes().size(), 1U) << life;
        StageRound dodges = stays;
        waitFor(stays, Eaten);
        EXPECT_EQ(stays.ball().lives, 2) << life;
        EXPECT_GE(stays.status().steps - warned, stepsInMs(500)) << life;
        const Vec aside = withLength(across(creatureAt(dodges).aim), 200);
        run(dodges, stepsInMs(300), pointingAt(dodges, dodges.ball().centre));
        for (int step = 0; step < stepsInMs(1100); ++step)
            dodges.step(pointingAt(dodges, dodges.ball().centre + aside));
        EXPECT_EQ(dodges.ball().lives, 3) << life;
    }
}

TEST(ChainCreatures, NoChargeLeavesItsLaneAlongARock) {
    int charges = 0;
    for (const int stage : {11, 16}) {
        StageRound round(chainStages()[stage], 1);
        Pilot computer(1);
        std::map<std::size_t, Lane> lanes;
        while (round.status().steps < stepsInSeconds(40) && !round.status().over()) {
            charges += countOf(round.step(computer.decide(round)), Struck);
            for (std::size_t place = 0; place < round.habitat().creatures().size(); ++place) {
                const Creature& creature = creatureAt(round, place);
                for (const Lane& lane : creature.lanes())
                    lanes[place] = lane;
                if (creature.alive && creature.mood == Mood::Striking && creature.aim != Vec{}) {
                    const Lane& lane = lanes.at(place);
                    ASSERT_TRUE(
                        within(creature.centre, nearestOnSegment(lane.from, lane.to, creature.centre), 3));
                }
            }
        }
    }
    EXPECT_GT(charges, 10);
}

TEST(ChainCreatures, ACometKeepsItsSpeedEverywhereAndTurnsOnlyWhenItRebounds) {
    StageRound round = worldWith("life: 1 comet 10 at 1", "@....#..>>>..m.....1...#....");
    run(round, stepsInSeconds(1));
    int rebounds = 0;
    for (int tick = 0; tick < 20 * kTicksPerSecond && creatureAt(round).alive; ++tick) {
        const Creature before = creatureAt(round);
        run(round, kStepsPerTick);
        const Creature& comet = creatureAt(round);
        ASSERT_NEAR(length(comet.velocity).real(), kCometUnitsPerSecond.real(), 3);
        if (!within(comet.velocity, before.velocity, 3)) {
            ++rebounds;
            ASSERT_FALSE(round.plan().terrain.fits(comet.centre, comet.size + 1));
        }
    }
    EXPECT_GT(rebounds, 1);
}

} // namespace
} // namespace petka::eat
