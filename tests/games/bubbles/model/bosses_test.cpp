#include "games/bubbles/model/campaign/stage_computer.h"
#include "tests/games/bubbles/model/tour.h"

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

/// A fight with no guards but one balloon in the corner, and with lives to spare.
StageRound fightWith(const std::string& boss) {
    const std::string wave = "\nwave: still\no";
    StageRound round(tourStageWith("seconds: 600\nboss: " + boss + wave + wave + wave + wave), 1);
    round.setAids({Aids{.sturdy = 3}});
    return round;
}

Boss bossOf(const StageRound& round) {
    return round.air().boss.value_or(Boss{});
}

template <typename Test>
void waitUntil(StageRound& round, Test test) {
    while (!test() && !round.status().over())
        round.step({});
}

Events throwAndWatch(StageRound& round, Vec at) {
    round.step(SeatInput{.click = at});
    return run(round, stepsInMs(1200));
}

TEST(Bosses, OnlyABombThatBurstsAtItsHullHurtsTheAirship) {
    StageRound early = fightWith("airship");
    run(early, kScatterSteps + 1);
    EXPECT_EQ(
        countOf(throwAndWatch(early, early.air().balloons.back().centre - Vec{0, 20}), Event::Kind::Blast),
        2);
    EXPECT_EQ(bossOf(early).hits, 0);
    EXPECT_EQ(early.result().counts.at("wasted"), 2);

    StageRound patient = fightWith("airship");
    waitUntil(patient, [&] { return bossOf(patient).stillSteps > 0; });
    ASSERT_TRUE(patient.air().balloons.back().resting());
    throwAndWatch(patient, patient.air().balloons.back().centre);
    EXPECT_EQ(bossOf(patient).hits, 2);
}

TEST(Bosses, ADartInTheEelsOpenMouthStopsItsSpitAndSoftensItsTail) {
    StageRound round = fightWith("eel");
    EXPECT_TRUE(bossOf(round).shape().weakPoints.empty());
    waitUntil(round, [&] { return !round.air().missiles.empty(); });
    EXPECT_EQ(
        countOf(throwAndWatch(round, bossOf(round).shape().hull.front().centre), Event::Kind::BossDazed), 1);
    EXPECT_TRUE(round.air().missiles.empty());
    EXPECT_EQ(bossOf(round).hits, 0);
    const std::vector<Part> tail = bossOf(round).after(stepsInMs(500)).shape().weakPoints;
    ASSERT_EQ(tail.size(), 3U);
    EXPECT_EQ(countOf(throwAndWatch(round, tail[1].centre), Event::Kind::BossHit), 1);
    EXPECT_EQ(round.result().counts.at("spits"), 0);
}

TEST(Bosses, OnlyHisOwnSnowballHurtsTheSnowman) {
    StageRound round = fightWith("snowman");
    EXPECT_EQ(countOf(throwAndWatch(round, bossOf(round).after(stepsInMs(250)).shape().hull.front().centre),
                      Event::Kind::Glanced),
              1);
    EXPECT_EQ(bossOf(round).hits, 0);
    waitUntil(round,
              [&] { return !round.air().missiles.empty() && round.air().missiles.front().centre.y > 280; });
    Missile ahead = round.air().missiles.front();
    ahead.advance({}, stepsInMs(100));
    EXPECT_EQ(countOf(throwAndWatch(round, ahead.centre), Event::Kind::Returned), 1);
    EXPECT_EQ(bossOf(round).hits, 1);
}

TEST(Bosses, EachFallsAfterFourPhasesThatEachBringAWave) {
    for (const std::size_t stage : {9, 19, 29}) {
        StageRound round(tourStages()[stage], 1);
        round.setAids({Aids{.sturdy = 3}});
        StageComputer computer(1);
        int wounds = 0;
        while (!round.status().over())
            wounds += countOf(round.step(computer.decide(round)), Event::Kind::BossWounded);
        EXPECT_EQ(round.status().outcome, Outcome::Won);
        EXPECT_EQ(wounds, Boss::kPhases);
        EXPECT_EQ(round.wave(), Boss::kPhases);
    }
}

// He sees the attack a quarter of a second late, and then walks one way for some time.
TEST(Bosses, EveryAttackOfABossIsAnnouncedAndCanBeSteppedOutOf) {
    const auto escapes = [](std::vector<Missile> missiles, Traveller he, int pace, int walkedSteps) {
        for (int step = -stepsInMs(250); !missiles.empty(); ++step) {
            he.walk(step >= 0 && step < walkedSteps ? pace : 0, {}, 0);
            std::erase_if(missiles, [](Missile& missile) { return !missile.advance({}); });
            if (std::ranges::any_of(missiles, [&](const Missile& missile) {
                    return missile.flying() && he.touches(missile.centre, missile.radius());
                }))
                return false;
        }
        return true;
    };
    Random random(1);
    for (const BossKind* kind : kBossKinds) {
        for (int attempt = 0; attempt < 60; ++attempt) {
            const Boss boss{kind, random.below(stepsInSeconds(60)), random.below(24), attempt};
            const Traveller he{.man = {random.between(16, 784)}};
            const std::vector<Missile> attack = kind->attackOf(boss, he.man.x, random);
            EXPECT_GE(std::ranges::min(attack, {}, &Missile::warningSteps).warningSteps, stepsInMs(500));
            bool escaped = false;
            for (int ms = 0; ms <= 2500 && !escaped; ms += 100)
                escaped = escapes(attack, he, -1, stepsInMs(ms)) || escapes(attack, he, 1, stepsInMs(ms));
            EXPECT_TRUE(escaped) << kind->id << ", attempt " << attempt;
        }
    }
}

} // namespace
} // namespace petka::bubbles
