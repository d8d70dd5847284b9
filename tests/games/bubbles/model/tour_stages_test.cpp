// The reader of stages, and the thirty stages of the campaign.
#include "games/bubbles/model/campaign/stage_computer.h"
#include "tests/games/bubbles/model/tour.h"
#include "tests/support/random_input.h"
#include "tests/support/reloading.h"

#include <map>

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

std::string faultOf(const std::string& lines) {
    try {
        readPlan(tourStageWith(lines));
        return {};
    } catch (const StageError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int time = 0; time < times; ++time)
        all += text;
    return all;
}

TEST(TourStages, EachTownHasTenStagesWithTwoTrickShotsAndEndsWithItsOwnBoss) {
    ASSERT_EQ(tourStages().size(), 30U);
    std::map<Town, int> trickShots;
    for (int index = 0; index < 30; ++index) {
        const Plan plan = readPlan(tourStages()[index]);
        EXPECT_EQ(plan.town, static_cast<Town>(index / 10));
        EXPECT_EQ(plan.boss, index % 10 == 9 ? kBossKinds[index / 10] : nullptr);
        if (plan.trickShot()) {
            ++trickShots[plan.town];
            EXPECT_TRUE(plan.trickDarts >= 3 && plan.trickDarts <= 5);
        }
    }
    EXPECT_EQ(trickShots, (std::map<Town, int>{{Town::Skopje, 2}, {Town::Ohrid, 2}, {Town::Krusevo, 2}}));
}

// The computer's hand is as unsteady as a person's; see human_limits.h.
TEST(TourStages, EveryTrickShotIsSolvedWithAPersonsAimWithinThreeTries) {
    for (const Stage& stage : tourStages()) {
        const auto solves = [&stage](Seed seed) {
            StageRound round(stage, seed);
            StageComputer computer(seed);
            while (!round.status().over())
                round.step(computer.decide(round));
            return round.status().outcome == Outcome::Won;
        };
        EXPECT_TRUE(!readPlan(stage).trickShot() || solves(1) || solves(2) || solves(3)) << stage.key;
    }
}

// The computer leads the way into later waves, where a player who mashes every key takes over.
TEST(TourStages, NothingLeavesTheFieldAndWhatHurtsHasBeenInSightForHalfASecond) {
    for (const Stage& stage : tourStages()) {
        StageRound round(stage, 7);
        StageComputer computer(7);
        test::RandomInput masher(7, kTourField);
        int stepsInWave = 0;
        for (int step = 0; step < stepsInSeconds(25) && !round.status().over(); ++step) {
            const bool led = step < stepsInSeconds(15) && !round.plan().trickShot();
            const Events events = round.step(led ? Input(computer.decide(round)) : masher.next());
            stepsInWave = countOf(events, Event::Kind::NextWave) > 0 ? 0 : stepsInWave + 1;
            ASSERT_TRUE(round.plan().ground.path.contains(round.court().traveller().man.x)) << stage.key;
            ASSERT_TRUE(std::ranges::all_of(round.air().balloons,
                                            [&](const TourBalloon& balloon) {
                                                return kTourAir.contains(balloon.centre) &&
                                                       (!balloon.hurts() || stepsInWave >= stepsInMs(500));
                                            }))
                << stage.key << " at step " << step;
        }
    }
}

TEST(TourStages, AFaultIsNamedWithItsLine) {
    EXPECT_EQ(faultOf("seconds: 30\nwave: still\no"), "");
    EXPECT_EQ(faultOf("wave: still\no"), "3: a line 'seconds:' is missing");
    EXPECT_EQ(faultOf("seconds: 30"), "2: a line 'wave:' is missing");
    EXPECT_EQ(faultOf("seconds: 30\nwave: still\n.?o"),
              "4: the symbol '?' means nothing in this game (column 2)");
    EXPECT_EQ(faultOf("seconds: 30\nwave: march\no"),
              "3: 'march' cannot be read. Write it like this: march 60");
    EXPECT_EQ(faultOf("seconds: 30\nwave: still\nf"), "3: every wave needs a balloon to pop");
    EXPECT_EQ(faultOf("seconds: 30\nterrain:\no"),
              "3: balloons and icicles belong in a wave, not in the terrain");
    EXPECT_EQ(faultOf("seconds: 30\nboss: eel\nwave: still\no"),
              "5: with this boss, the number of waves has to be 4");
    EXPECT_EQ(faultOf("darts: 3" + repeated("\nwave: still\no", 2)),
              "5: a trick shot can have only one wave. Remove the others");
    EXPECT_EQ(faultOf("seconds: 30\nwave: still\n" + repeated("o", 26)),
              "4: the map is too big. It can be 25 wide and 13 high");
    EXPECT_EQ(faultOf("seconds: 30" + repeated("\nwave: still\no", 13)),
              "27: a stage can have at most 12 waves");
    EXPECT_EQ(faultOf("seconds: 30\nwave: still" + repeated('\n' + repeated("o", 25), 7)),
              "3: a wave can have at most 150 balloons and icicles");
    EXPECT_EQ(faultOf("seconds: 30\nwave: still\no" + repeated('\n' + repeated("-", 25), 9)),
              "3: at most 200 obstacles and fans can stand at once");
}

TEST(TourStages, AGarbledStageIsRefusedOrPlaysAndIsSaved) {
    Random random(1);
    int played = 0;
    for (int attempt = 0; attempt < 200; ++attempt) {
        Stage stage = random.pick(tourStages());
        for (int change = 0; change < 3; ++change)
            if (std::string& line = stage.body[random.below(static_cast<int>(stage.body.size()))].text;
                !line.empty())
                line[random.below(static_cast<int>(line.size()))] =
                    random.pick(std::string_view("oacbkfdxuilg14=|~!/-:C^<>v ,#9"));
        try {
            StageRound round(stage, 1);
            run(round, stepsInMs(1500), SeatInput{.drag = Vec{400, 0}});
            if (round.status().over())
                continue;
            test::expectToContinueAlike(round, StageRound(stage, 2), SeatInput{.drag = Vec{400, 0}});
            ++played;
        } catch (const StageError& error) {
            EXPECT_LE(error.line(), stage.body.back().number);
        }
    }
    EXPECT_GT(played, 50);
}

} // namespace
} // namespace petka::bubbles
