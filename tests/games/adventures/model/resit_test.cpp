#include "games/adventures/model/computer.h"
#include "games/adventures/model/game.h"
#include "tests/games/adventures/model/arena.h"
#include "tests/support/lasting.h"

#include <set>

namespace petka::adventures {
namespace {

/// Defeats each enemy as it comes, and returns how many came.
int clearWave(Round& round) {
    int met = 0;
    while (round.gifts().empty()) {
        met += static_cast<int>(std::exchange(round.fight().enemies, {}).size());
        round.step({});
    }
    return met;
}

/// Returns the upgrade.
Upgrade takeUpgrade(Round& round) {
    const Gift gift = round.gifts().front();
    round.fight().players.back().centre = gift.centre;
    round.step({});
    return gift.upgrade;
}

TEST(Resit, WavesGrowEveryFifthHasTheBossAndEachWaitsForAnUpgrade) {
    Round round(kResit, 1);
    for (int wave = 1; wave <= 11; ++wave) {
        ASSERT_EQ(round.wave(), wave);
        EXPECT_EQ(round.fight().boss() != nullptr, wave % 5 == 0);
        EXPECT_EQ(clearWave(round), wave % 5 == 0 ? wave + 1 : 9 + wave);
        for (int step = 0; step < stepsInSeconds(20); ++step)
            round.step({});
        ASSERT_EQ(round.gifts().size(), 3U);
        ASSERT_FALSE(round.status().over() || round.exitOpen());
        takeUpgrade(round);
    }
}

TEST(Resit, AnOfferIsThreeDifferentUpgradesWithinTheirLimits) {
    for (Seed seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Gear gear;
        for (int wave = 0; wave < 60; ++wave) {
            const std::vector<Upgrade> offer = gear.offer(random.chance(50), random);
            ASSERT_EQ(std::set(offer.begin(), offer.end()).size(), 3U);
            gear.add(offer.front());
        }
        EXPECT_LE(gear.count(Upgrade::Spread), 2);
        EXPECT_LE(gear.count(Upgrade::Speed), 3);
    }
}

TEST(Resit, EachUpgradeDoesWhatItSays) {
    Player player{.centre = {}, .health = 10};
    for (const Upgrade upgrade : kUpgrades)
        player.take(upgrade);
    const std::vector<Bullet> shot = player.fire(SeatInput::press(Button::Action), {});
    ASSERT_EQ(shot.size(), 3U);
    EXPECT_EQ(shot[1], (Bullet{{0, -46}, {0, -400}, 15, 1}));
    EXPECT_EQ(player.coolingSteps, stepsInMs(200));
    EXPECT_EQ(player.gear.unitsPerSecond({}), Fixed(230));
    for (const int health : {100, 100, 70}) {
        player.graceSteps = 0;
        player.hurt(30);
        EXPECT_EQ(player.health, health);
    }
}

TEST(Resit, APiercingBulletGoesThroughAsManyAsItMay) {
    Round round(kResit, 1);
    for (int paper = 0; paper < 3; ++paper)
        put(round.fight(), paper::kKind, {300, 300});
    round.fight().bullets.push_back({{300, 300}, {}, 10, 1});
    round.step({});
    EXPECT_EQ(round.fight().enemies.size(), 1U);
    EXPECT_TRUE(round.fight().bullets.empty());
}

TEST(Resit, AFolderSpillsThreePapers) {
    Round round(kResit, 1);
    put(round.fight(), folder::kKind, {300, 300});
    round.fight().bullets.assign(6, {{300, 300}, {}});
    round.step({});
    EXPECT_EQ(round.status().score, 20);
    EXPECT_EQ(round.fight().enemies.size(), 3U);
}

TEST(Resit, APenKeepsItsDistanceAndSignalsBeforeItShoots) {
    constexpr Vec kStudent{640, 620};
    Fight fight = openFight(kStudent);
    const Enemy& pen = put(fight, pen::kKind, {640, 300});
    int signalled = 0;
    while (fight.enemyShots.empty()) {
        fight.advance();
        signalled += pen.pose == Pose::Warning ? 1 : 0;
    }
    EXPECT_EQ(pen.age, stepsInSeconds(3));
    EXPECT_EQ(signalled, stepsInMs(600));
    EXPECT_NEAR(distance(pen.centre, kStudent).real(), 380, 25);
    EXPECT_GT(dot(fight.enemyShots.front().velocity, withLength(kStudent - pen.centre, 1)), Fixed(258));
}

TEST(Resit, ASecondPlayerJoinsSharesEachUpgradeAndKeepsItGoing) {
    Round threeLevels(kNormal, 1);
    Round round(kResit, 1);
    for (Round* each : {&threeLevels, &round})
        each->step({{}, SeatInput::press(kFireButton)});
    EXPECT_EQ(threeLevels.fight().players.size(), 1U);
    ASSERT_EQ(round.fight().players.size(), 2U);
    clearWave(round);
    run(round, kOpeningSteps);
    const Upgrade taken = takeUpgrade(round);
    EXPECT_GT(round.player().gear.count(taken), 0);
    EXPECT_EQ(round.player().gear, round.fight().players.back().gear);
    round.fight().players.front().health = 0;
    round.step({});
    EXPECT_FALSE(round.status().over());
    round.fight().players.back().health = 0;
    round.step({});
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
}

TEST(Resit, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Game>(kResit.id, 5);
}

} // namespace
} // namespace petka::adventures
