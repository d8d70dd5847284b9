#include "games/adventures/model/computer.h"
#include "tests/support/lasting.h"

#include <set>

namespace petka::adventures {
namespace {

/// Defeats each enemy as it comes, and returns how many came.
int clearWave(Round& round) {
    int met = 0;
    while (round.cast().gifts.empty()) {
        for (Enemy* enemy : round.cast().enemies()) {
            enemy->health = 0;
            ++met;
        }
        round.cast().folders.clear();
        round.step({});
    }
    return met;
}

void takeUpgrade(Round& round, Upgrade upgrade) {
    round.cast().gifts = {{round.player().centre, upgrade}};
    round.step({});
}

TEST(Resit, WavesGrowEveryFifthHasTheBossAndEachWaitsForAnUpgrade) {
    Round round(kResit, 1);
    for (int wave = 1; wave <= 11; ++wave) {
        ASSERT_EQ(round.wave(), wave);
        EXPECT_EQ(round.cast().boss.has_value(), wave % 5 == 0);
        EXPECT_EQ(clearWave(round), wave % 5 == 0 ? wave + 1 : 9 + wave);
        for (int step = 0; step < stepsInSeconds(20); ++step)
            round.step({});
        ASSERT_EQ(round.cast().gifts.size(), 3U);
        ASSERT_FALSE(round.status().over() || round.exitOpen());
        takeUpgrade(round, Upgrade::Power);
    }
    EXPECT_EQ(round.player().gear.count(Upgrade::Power), 11);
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
    const std::vector<Bullet> shot = player.fire(SeatInput::press(Button::Action));
    ASSERT_EQ(shot.size(), 3U);
    EXPECT_EQ(shot[1], (Bullet{{0, -46}, {0, -400}, 15, 1}));
    EXPECT_EQ(player.coolingSteps, stepsInMs(200));
    EXPECT_EQ(player.gear.unitsPerSecond(), Fixed(230));
    for (const int health : {100, 100, 70}) {
        player.graceSteps = 0;
        player.hurt(30);
        EXPECT_EQ(player.health, health);
    }
}

TEST(Resit, APiercingBulletGoesThroughAsManyAsItMay) {
    Round round(kResit, 1);
    round.cast().papers.assign(3, {{kPaper, {300, 300}}});
    round.cast().bullets.push_back({{300, 300}, {}, 10, 1});
    round.step({});
    EXPECT_EQ(round.cast().papers.size(), 1U);
    EXPECT_TRUE(round.cast().bullets.empty());
}

TEST(Resit, AFolderSpillsThreePapers) {
    Round round(kResit, 1);
    round.cast().folders.push_back({{{kFolder, {300, 300}}}});
    round.cast().bullets.assign(6, {{300, 300}, {}});
    round.step({});
    EXPECT_EQ(round.status().score, 20);
    EXPECT_EQ(round.cast().papers.size(), 3U);
}

TEST(Resit, APenKeepsItsDistanceAndSignalsBeforeItShoots) {
    constexpr Vec kStudent{640, 620};
    Pen pen{{kPen, {640, 300}}};
    int signalled = 0;
    do {
        pen.move(kStudent);
        signalled += pen.signalling() ? 1 : 0;
    } while (!pen.shot());
    EXPECT_EQ(pen.age, stepsInSeconds(3));
    EXPECT_EQ(signalled, stepsInMs(600));
    EXPECT_NEAR(distance(pen.centre, kStudent).real(), 380, 25);
    EXPECT_GT(dot(pen.shot().value_or(Bullet{}).velocity, withLength(kStudent - pen.centre, 1)), Fixed(258));
}

TEST(Resit, ItLastsAFewMinutesAndEnds) {
    test::expectALastingMode<Round, Computer>(kResit, 5);
}

} // namespace
} // namespace petka::adventures
