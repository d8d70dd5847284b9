#include "games/adventures/model/enemies/kinds.h"
#include "games/adventures/model/game.h"
#include "tests/games/adventures/model/arena.h"

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

TEST(AdventuresAids, EachPlayerTakesDamageByTheirOwnSturdiness) {
    Fight fight = openFight({});
    fight.players.push_back({.centre = {500, 0}});
    fight.aids = {Aids{}, Aids{.sturdy = 3}};
    for (const Player& player : fight.players)
        fight.shoot({.centre = player.centre, .velocity = {}, .damage = 20});
    run(fight, 1);
    EXPECT_EQ(fight.players[0].health, 80);
    EXPECT_EQ(fight.players[1].health, 95);
}

TEST(AdventuresAids, TheWorldTakesTheSlowerPaceOnceTheSecondPlayerIsInIt) {
    Round round(kResit, 1);
    round.setAids({Aids{.pacePercent = 90}, Aids{.pacePercent = 60}});
    EXPECT_EQ(round.pacePercent(), 90);
    round.step({{}, SeatInput::press(kFireButton)});
    EXPECT_EQ(round.pacePercent(), 60);
}

TEST(AdventuresAids, ASteadyHandFiresOnAfterOnePressAndNeverUnasked) {
    Fight fight = openFight({});
    fight.aids.front().steadyHand = true;
    put(fight, book::kKind, {400, 100}).arrivalSteps = 0;
    const auto shotsIn = [&fight](int steps, const SeatInput& input) {
        fight.bullets.clear();
        for (int step = 0; step < steps; ++step)
            fight.movePlayer(0, input, {}, {fight.arena});
        return fight.bullets.size();
    };
    EXPECT_EQ(shotsIn(kFireSteps, {}), 0U);
    ASSERT_EQ(shotsIn(1, {.drag = Vec{400, 0}}), 1U);
    EXPECT_GT(fight.bullets.front().velocity.y, 0); // turned toward the enemy
    EXPECT_EQ(shotsIn(kSteadyFireSteps, {}), 15U);
    EXPECT_EQ(shotsIn(kSteadyFireSteps, {}), 0U);
}

TEST(AdventuresAids, WithNoHurryTheMapWaitsForThePlayer) {
    Round round(kEasy, 1);
    round.setAids({Aids{.sturdy = 3, .noHurry = true}});
    run(round, stepsInSeconds(10));
    EXPECT_FALSE(round.status().over());
    EXPECT_EQ(round.scrollDanger(), 0);
}

TEST(AdventuresAids, WithNoHurryTheBellNeverRings) {
    const auto timed = std::ranges::find_if(
        campaignStages(), [](const Stage& stage) { return readPlan(stage).bellSeconds > 0; });
    ASSERT_NE(timed, campaignStages().end());
    StageRound round(*timed, 1);
    round.setAids({Aids{.noHurry = true}});
    EXPECT_EQ(countOf(run(round, round.stepsToBell() + 1), Event::Kind::Fell), 0);
}

} // namespace
} // namespace petka::adventures
