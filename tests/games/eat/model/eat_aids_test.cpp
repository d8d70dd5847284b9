#include "games/eat/model/game.h"
#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

TEST(EatAids, InAModeEachStepOfSturdySurvivesOneLargerBall) {
    Round round(kEasy, 1);
    round.setAids({Aids{.sturdy = 2}});
    for (const Event::Kind expected : {Event::Kind::Spared, Event::Kind::Spared, Event::Kind::Eaten}) {
        round.add({round.player().centre, 40});
        EXPECT_EQ(countOf(round.step({}), expected), 1);
    }
    EXPECT_EQ(round.status().score, 0);
}

TEST(EatAids, ASteadyHandReachesFoodButNotDanger) {
    for (const auto& [radius, steady, bites] : {std::tuple{10, false, 0}, {10, true, 1}, {40, true, 0}}) {
        Round round(kEasy, 1);
        round.setAids({Aids{.steadyHand = steady}});
        round.add({round.player().centre + Vec{kStartRadiusUnits + radius + 5, 0}, radius});
        EXPECT_EQ(countOf(round.step({}), Event::Kind::Ate), bites);
        EXPECT_FALSE(round.status().over());
    }
}

TEST(EatAids, NoHurryLiftsTheClockUnlessLastingIsTheTask) {
    for (const auto& [task, outcome] :
         {std::pair{"task: grow 120", Outcome::Playing}, {"task: last", Outcome::Won}}) {
        StageRound round = worldWith(task + std::string("\nseconds: 10"), "....@....");
        round.setAids({Aids{.sturdy = 1, .noHurry = true}});
        run(round, stepsInSeconds(11));
        EXPECT_EQ(round.status().outcome, outcome);
        EXPECT_EQ(round.ball().lives, 5);
    }
}

} // namespace
} // namespace petka::eat
