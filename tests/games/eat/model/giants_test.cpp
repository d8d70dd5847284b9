#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

using Happening = Event::Kind;

StageRound fightWith(const std::string& giant, int size, const std::string& row,
                     const std::string& more = "") {
    return worldWith("size: 22\ntask: eat 1 " + giant + "\nlife: 1 " + giant + ' ' + std::to_string(size) +
                         " at 1\n" + more,
                     row);
}

/// Waits for the giant's warning, swims out of its lane, and waits there for an event of this kind.
Events dodgeUntil(StageRound& round, Happening kind) {
    waitFor(round, Happening::Warned);
    const Vec aside = round.ball().centre + withLength(across(creatureAt(round).aim), 190);
    return playUntil(
        round, [&] { return pointingAt(round, aside); },
        [kind](const Events& events) { return countOf(events, kind) > 0; });
}

Events biteWeakPoint(StageRound& round) {
    return playUntil(
        round, [&] { return pointingAt(round, weakPointOf(creatureAt(round)).value_or(Ball()).centre); },
        [&](const Events&) { return !weakPointOf(creatureAt(round)); });
}

TEST(ChainGiants, OneIsBornEvenWhereThereIsHardlyRoom) {
    std::string rocks;
    for (int row = 0; row < 28; ++row)
        rocks += std::string(48, '#') + '\n';
    const Plan plan = readPlan(chainStageWith(
        "realm: sea\ntask: eat 1 pike\nseconds: 60\nlife: 20 crumb 5\nlife: 1 pike 38\nmap:\n@" +
        std::string(47, '#') + '\n' + rocks + std::string(47, '#') + '.'));
    EXPECT_TRUE(StageRound(plan, 1).habitat().creatures().back().alive);
}

TEST(ChainGiants, NoneIsEverOutgrownAndEachEatsABallThatKeepsStill) {
    for (const std::string giant : {"amoeba", "pike", "whale", "black-hole"}) {
        StageRound round = worldWith("size: 70\nlife: 1 " + giant + " 50 at 1", "..@.........1.......");
        EXPECT_TRUE(round.isThreat(creatureAt(round))) << giant;
        EXPECT_EQ(countOf(waitFor(round, Happening::Eaten), Happening::Eaten), 1) << giant;
    }
}

TEST(ChainGiants, TheAmoebasArmLiesLimpAndItsTipCanBeBitten) {
    StageRound round = fightWith("amoeba", 100, "......@......1......");
    EXPECT_FALSE(weakPointOf(creatureAt(round)));
    dodgeUntil(round, Happening::Dazed);
    EXPECT_EQ(countOf(biteWeakPoint(round), Happening::Wounded), 1);
    EXPECT_EQ(creatureAt(round).size, Fixed(97));
    EXPECT_EQ(round.ball().lives, kStageLives);
}

TEST(ChainGiants, OnlyAStoneDazesThePikeAndThenItsTailCanBeBitten) {
    StageRound open = fightWith("pike", 44, "...............@......1.....");
    EXPECT_EQ(countOf(dodgeUntil(open, Happening::Warned), Happening::Dazed), 0);
    StageRound round = fightWith("pike", 44, "....#@......1.......");
    dodgeUntil(round, Happening::Dazed);
    EXPECT_EQ(countOf(biteWeakPoint(round), Happening::Wounded), 1);
    EXPECT_EQ(round.ball().lives, kStageLives);
}

TEST(ChainGiants, TheWhalePullsOnlyInItsLaneAndAfterItsWarning) {
    StageRound round = fightWith("whale", 100, "....@.......1.......");
    const auto pullAt = [&round](Vec offset) {
        return round.habitat().driftAt(round.ball().centre + offset, 22);
    };
    waitFor(round, Happening::Warned);
    EXPECT_EQ(pullAt({}), Vec{});
    waitFor(round, Happening::Struck);
    EXPECT_GT(pullAt({}).x, round.ball().topSpeed());
    EXPECT_EQ(pullAt({0, 200}), Vec{});
}

TEST(ChainGiants, AStingerInItsBreathWoundsTheWhaleAndWithNoStingersTheBreathWindsIt) {
    StageRound poisoned = fightWith("whale", 100, "....@.2.....1.......", "life: 8 stinger 10 at 2");
    EXPECT_EQ(countOf(dodgeUntil(poisoned, Happening::Wounded), Happening::Dazed), 0);
    EXPECT_EQ(creatureAt(poisoned).wounds, 1);
    StageRound clean = fightWith("whale", 100, "....@.......1.......");
    dodgeUntil(clean, Happening::Dazed);
    EXPECT_TRUE(weakPointOf(creatureAt(clean)));
}

TEST(ChainGiants, TheBlackHoleLosesAStarAndFormsAgainHarmlessly) {
    StageRound round = fightWith("black-hole", 72, "..........@......1..............");
    Pilot pilot(1);
    playUntil(
        round, [&] { return pilot.decide(round); },
        [&](const Events&) { return !creatureAt(round).solid(); });
    EXPECT_EQ(creatureAt(round).wounds, 1);
    EXPECT_FALSE(weakPointOf(creatureAt(round)));
    EXPECT_FALSE(within(creatureAt(round).centre, round.ball().centre, 250));
}

// Whatever a giant hurts with, other than its body, has lain in a lane for at least half a second.
TEST(ChainGiants, EachFightHasThreePhasesOfAnnouncedAttacksAndEndsWithTheNinthWound) {
    for (const int stage : {5, 11, 17, 23}) {
        StageRound round(chainStages()[stage], 1);
        Pilot pilot(1);
        round.setAids({Aids{.sturdy = 3}});
        Events events;
        int warnedAt = 0;
        while (!round.status().over()) {
            for (const Event& event : round.step(pilot.decide(round))) {
                if (!isGiant(event.species))
                    continue;
                events.push_back(event);
                warnedAt = event.kind == Happening::Warned ? round.steps() : warnedAt;
                ASSERT_TRUE(event.kind != Happening::Struck || round.steps() - warnedAt >= stepsInMs(500));
            }
            ASSERT_TRUE(!events.empty() || round.steps() < stepsInSeconds(5))
                << "a slow opening in " << stage;
        }
        EXPECT_EQ(countOf(events, Happening::Wounded), kGiantWounds - 1) << stage;
        EXPECT_EQ(events.back().kind, Happening::Beaten);
        EXPECT_EQ(round.status().outcome, Outcome::Won);
    }
}

} // namespace
} // namespace petka::eat
