// The reader of stages, and the twenty-four stages of the campaign.
#include "tests/games/eat/model/chain.h"
#include "tests/games/eat/model/chain_fairness.h"
#include "tests/support/random_input.h"
#include "tests/support/reloading.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

const std::string kUsualFields = "realm: drop\nseconds: 60\nlife: 20 crumb 5\n";

/// The lines are from the fourth on.
std::string chainFaultOf(const std::string& lines, const std::string& map = mapAround("..@..")) {
    try {
        readPlan(chainStageWith(kUsualFields + lines + '\n' + map));
        return {};
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

TEST(ChainStages, EachRealmHasSixStagesAndEndsWithItsOwnGiant) {
    ASSERT_EQ(chainStages().size(), 24U);
    std::set<Species> met;
    std::set<Task::Kind> tasks;
    for (int index = 0; index < 24; ++index) {
        const Plan plan = readPlan(chainStages()[index]);
        EXPECT_EQ(plan.realm, static_cast<Realm>(index / 6));
        EXPECT_EQ(isGiant(plan.task.quarry), index % 6 == 5);
        EXPECT_GT(plan.terrain.bounds().right * plan.terrain.bounds().bottom,
                  6 * kFieldUnits.x * kFieldUnits.y);
        tasks.insert(plan.task.kind);
        for (const Population& population : plan.populations)
            met.insert(population.species);
    }
    EXPECT_EQ(met.size(), kTraits.size());
    EXPECT_EQ(tasks.size(), 5U);
}

// The benchmark `eat/fairness` plays 200 seeds of each stage to their end.
TEST(ChainStages, NoThreatIsBornNearTheBallAndFoodIsAlwaysInView) {
    for (const Stage& stage : chainStages()) {
        EXPECT_EQ(FairnessWatch(stage, 1).play(stepsInSeconds(20)), "") << stage.key;
        for (Seed seed = 2; seed <= 10; ++seed)
            EXPECT_EQ(FairnessWatch(stage, seed).play(stepsInSeconds(1)), "") << stage.key << ' ' << seed;
    }
}

TEST(ChainStages, EveryStageOpensWithFoodInViewAndFewAskOnlyToLoseNoLife) {
    int cautious = 0;
    for (const Stage& stage : chainStages()) {
        const StageRound round(stage, 1);
        EXPECT_GE(std::ranges::count_if(round.habitat().creatures(),
                                        [&round](const Creature& food) {
                                            return food.alive && !round.isThreat(food) &&
                                                   round.view().area().contains(food.centre);
                                        }),
                  10)
            << stage.key;
        cautious += static_cast<int>(std::ranges::count(stage.extraGoals, "hits", &ExtraGoal::measure));
    }
    EXPECT_LE(cautious, 8);
}

TEST(ChainStages, NothingLeavesTheWorldOrPassesThroughARock) {
    for (const Stage& stage : chainStages()) {
        StageRound round(stage, 7);
        test::RandomInput masher(7, kScreen);
        const Terrain& terrain = round.plan().terrain;
        const auto swims = [&terrain](Vec centre) {
            return terrain.bounds().contains(centre) && terrain.fits(centre, 2);
        };
        for (int step = 0; step < stepsInSeconds(15) && !round.status().over(); ++step) {
            round.step(masher.next());
            ASSERT_TRUE(swims(round.ball().centre)) << stage.key;
            if (step % 60 != 0)
                continue;
            for (const Creature& creature : round.habitat().creatures())
                ASSERT_TRUE(!creature.alive ||
                            (isGiant(creature.species) && creature.species != Species::Pike) ||
                            swims(creature.centre))
                    << stage.key << ' ' << creature.traits().id;
        }
    }
}

TEST(ChainStages, TheShapeOfTheWindowChangesNothing) {
    std::set<std::string> states;
    for (const Vec shape : {Vec{800, 580}, Vec{3840, 2160}, Vec{3440, 700}}) {
        StageRound round(chainStages()[5], 1);
        Input input(holding({Button::Right}));
        input.fieldShape = shape;
        run(round, stepsInSeconds(5), input);
        states.insert(stateOf(round));
    }
    EXPECT_EQ(states.size(), 1U);
}

TEST(ChainStages, AFaultIsNamedWithItsLine) {
    EXPECT_EQ(chainFaultOf("task: last"), "");
    EXPECT_EQ(chainFaultOf("task: last", "size: 20"), "5: a line 'map:' is missing");
    EXPECT_EQ(chainFaultOf("size: 20"), "5: a line 'task:' is missing");
    EXPECT_EQ(chainFaultOf("task: grow"),
              "4: 'grow' cannot be read. Write it like this: grow 40 / eat 5 snail / last / exit / guard");
    EXPECT_EQ(chainFaultOf("task: eat 1 pike"), "5: the stage has too little of what the task asks for");
    EXPECT_EQ(chainFaultOf("task: exit"), "5: this goal needs an exit 'E'. Put one on the map");
    EXPECT_EQ(chainFaultOf("task: guard", mapAround("..@.E")),
              "5: the task 'guard' needs just one 'young', and other tasks cannot have any");
    EXPECT_EQ(chainFaultOf("task: last\nlife: 3 snail"),
              "5: '3 snail' cannot be read. Write it like this: 6 snail 11-13 at 1 from 20");
    EXPECT_EQ(chainFaultOf("task: last\nlife: 3 snail 9 at 2"), "5: the map has no digit '2'");
    EXPECT_EQ(chainFaultOf("task: last\nlife: 1 pike 50 from 9"),
              "5: this creature is there from the start, so leave out 'from'");
    EXPECT_EQ(chainFaultOf("task: last\nlife: 581 snail 9"), "5: a stage can have at most 600 creatures");
    EXPECT_EQ(chainFaultOf("task: last\nlife: 11 rival 12", mapAround("@..........")),
              "5: a stage can have at most 10 giants and rivals");
    EXPECT_EQ(chainFaultOf("task: last", mapAround("..@?.")),
              "9: the symbol '?' means nothing in this game (column 4)");
    EXPECT_EQ(chainFaultOf("task: last", mapAround(".@.@.")),
              "9: the map can have just one '@'. Erase this one (column 4)");
    EXPECT_EQ(chainFaultOf("task: last", mapAround("..@..") + "..."),
              "13: this row has to be as long as the first row");
    EXPECT_EQ(chainFaultOf("task: last", mapAround('@' + std::string(48, '.'))),
              "6: the map is too big. It can be 48 wide and 30 high");
    EXPECT_EQ(chainFaultOf("task: last\nsize: 60", mapAround(".#@#.")),
              "10: the ball does not fit at the start '@'. Make room round it (column 3)");
    const std::string narrowGap = "map:\n...#..\n...o..\n.@.o.E\n...#..\n...#..";
    EXPECT_EQ(chainFaultOf("task: exit\nsize: 50", narrowGap), "") << "the ball can shrink";
    EXPECT_EQ(chainFaultOf("task: exit", "map:\n..#..\n..#..\n@.#.E\n..#..\n..#.."),
              "8: the exit 'E' cannot be reached from the start. Open a way to it (column 5)");
    EXPECT_EQ(
        chainFaultOf("task: exit",
                     "map:\n.........\n.........\n.....###.\n.@...#E#.\n.....###.\n.........\n........."),
        "9: the exit 'E' cannot be reached from the start. Open a way to it (column 7)");
    EXPECT_EQ(chainFaultOf("task: eat 1 stinger\nlife: 3 stinger 9"),
              "4: the task cannot be to eat 'stinger' or 'young'");
    EXPECT_EQ(chainFaultOf("task: eat 1 snail\nlife: 3 snail 9 from 60"),
              "5: '60' has to be a whole number from 0 to 59");
    EXPECT_EQ(chainFaultOf("task: eat 1 pike\nlife: 1 pike 50"),
              "5: this creature needs more free space, far from the start '@'");
    EXPECT_EQ(chainFaultOf("task: last", mapAround("O.@..")),
              "9: portals 'O' come in pairs, so the map can have 2, 4 or 6 (column 1)");
}

TEST(ChainStages, AGarbledStageIsRefusedOrPlaysAndIsSaved) {
    Random random(1);
    int played = 0;
    for (int attempt = 0; attempt < 120; ++attempt) {
        Stage stage = random.pick(chainStages());
        for (int change = 0; change < 2; ++change)
            if (std::string& line = stage.body[random.below(static_cast<int>(stage.body.size()))].text;
                !line.empty())
                line[random.below(static_cast<int>(line.size()))] =
                    random.pick(std::string_view(".#oGwmO>v<^@E1290- "));
        try {
            StageRound round(stage, 1);
            run(round, stepsInMs(800), SeatInput{.click = Vec{400, 90}});
            if (round.status().over())
                continue;
            test::expectToContinueAlike(round, StageRound(stage, 2), holding({Button::Right}));
            ++played;
        } catch (const StageError& error) {
            EXPECT_LE(error.line(), stage.body.back().number);
        }
    }
    EXPECT_GT(played, 20);
}

} // namespace
} // namespace petka::eat
