#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

using enum Mutation;

/// Returns a world whose ball has the size 20 and this body.
World mutantWith(Body body, const std::string& life = "", const std::string& row = "....@..1............") {
    return {std::make_shared<const Plan>(planWith("size: 20\n" + life, row)), 1, body};
}

const Creature& otherIn(const World& world) {
    return world.habitat().creatures().front();
}

/// Puts the ball to the left of the first creature, with `gap` units between their rims.
World besideFirst(World world, Fixed gap) {
    world.changeBall().centre = otherIn(world).centre - Vec{otherIn(world).size + world.ball().size + gap, 0};
    return world;
}

World meeting(Body body, const std::string& creature, Fixed gap) {
    return besideFirst(mutantWith(body, "life: 1 " + creature + " at 1", "..@.........1......."), gap);
}

int countAfter(World world, int ms, Event::Kind kind, const SeatInput& input = {}) {
    return countOf(run(world, stepsInMs(ms), input), kind);
}

TEST(Mutations, EachHasItsOwnKeyAndSixPairsCombine) {
    EXPECT_EQ(std::set(kMutationKeys.begin(), kMutationKeys.end()).size(),
              static_cast<std::size_t>(Ghost) + 1);
    for (const Combination pair : kCombinations) {
        EXPECT_EQ(Body{pair.first}.combinationWith(pair.second), pair);
        EXPECT_FALSE(Body{pair.first}.has(pair));
    }
}

TEST(Mutations, ATongueALureAndYoungCatchFoodThatTheBallDoesNotTouch) {
    EXPECT_EQ(countAfter(meeting({}, "crumb 5", 36), 1300, Event::Kind::Ate), 0);
    for (const Mutation mutation : {Tongue, Lure, Young})
        EXPECT_EQ(
            countAfter(meeting({mutation}, "crumb 5", mutation == Young ? 24 : 36), 1300, Event::Kind::Ate),
            1)
            << static_cast<int>(mutation);
    EXPECT_EQ(mutantWith({Young, Leaf}).brood().size(), 4U);
}

TEST(Mutations, AWhirlpoolSucksOnlyInAFrenzy) {
    World world = meeting({Whirl}, "crumb 5", 45);
    EXPECT_EQ(countAfter(world, 400, Event::Kind::Ate), 0);
    for (int bite = 0; bite < 6; ++bite)
        world.changeBall().frenzy.hit();
    world.changeBall().frenzySteps = kFrenzySteps;
    EXPECT_EQ(countAfter(world, 400, Event::Kind::Ate), 1);
}

TEST(Mutations, JawsFangsAndAnIronStomachWidenTheDiet) {
    for (const auto& [mutation, food] :
         {std::pair{Jaws, "grazer 23"}, {Fang, "snail 12"}, {Venom, "stinger 12"}}) {
        EXPECT_EQ(countAfter(meeting({}, food, -8), 50, Event::Kind::Ate), 0) << food;
        EXPECT_EQ(countAfter(meeting({mutation}, food, -8), 50, Event::Kind::Ate), 1) << food;
    }
}

TEST(Mutations, AShellTakesOneBiteAndThenHasToGrowBack) {
    World world = meeting({Shell}, "hunter 30", -8);
    EXPECT_EQ(countOf(run(world, stepsInMs(100)), Event::Kind::Shielded), 1);
    EXPECT_EQ(world.ball().lives, kStageLives);
    EXPECT_FALSE(world.ball().shelled());
}

TEST(Mutations, AHornASparkAndAVeilSaveADashIntoAHunter) {
    const auto livesAfterDash = [](Body body) {
        World world = meeting(body, "hunter 30", 50);
        world.step(dashing());
        run(world, stepsInMs(600));
        return std::pair(world.ball().lives, otherIn(world).size.whole());
    };
    EXPECT_EQ(livesAfterDash({}), std::pair(2, 30));
    for (const Mutation mutation : {Horn, Spark, Ghost})
        EXPECT_EQ(livesAfterDash({mutation}), std::pair(3, 30)) << static_cast<int>(mutation);
    EXPECT_EQ(livesAfterDash({Horn, Shell}).second, 22);
}

TEST(Mutations, CamouflageHidesTheBallAndItsOwnInkDoesNotSlowIt) {
    const auto isChased = [](Body body) {
        World world = meeting(body, "hunter 30", 60);
        run(world, stepsInMs(180));
        return otherIn(world).mood == Mood::Chasing;
    };
    EXPECT_TRUE(isChased({}));
    EXPECT_FALSE(isChased({Camouflage}));
    World inked = mutantWith({Mutation::Ink});
    const Vec start = inked.ball().centre;
    inked.step(dashing());
    EXPECT_TRUE(inked.habitat().inBallsInk(start) && !inked.habitat().slowsAt(start));
}

TEST(Mutations, FinsJetsSlimeALeafAndEyesOnStalksChangeTheBallItself) {
    const auto after = [](Body body, const SeatInput& input,
                          const std::string& row = "....@...............") {
        World world = mutantWith(body, "", row);
        world.step(input);
        run(world, stepsInSeconds(1), holding({Button::Right}));
        return world;
    };
    EXPECT_GT(after({Fins}, {}).ball().centre.x, after({}, {}).ball().centre.x + 30);
    EXPECT_EQ(after({}, dashing()).ball().size, Fixed(19));
    EXPECT_EQ(after({Jet}, dashing()).ball().size, Fixed(20));
    EXPECT_EQ(after({Slime}, {}, "....@mmmmm..........").ball().centre, after({}, {}).ball().centre);
    EXPECT_GT(after({Leaf}, {}).ball().size, Fixed(20));
    EXPECT_GT(after({Feelers}, {}).view().zoom, after({}, {}).view().zoom * 11 / 10);
    EXPECT_EQ(mutantWith({Pouch}).ball().frenzyLength(), 2 * kFrenzySteps);
}

} // namespace
} // namespace petka::eat
