#include "games/adventures/model/computer.h"
#include "games/adventures/model/game.h"
#include "tests/games/adventures/model/arena.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

constexpr Box kAnywhere{0, 0, 2000, 2000};

/// A step in which every enemy vanishes as it comes; returns how many did.
int stepUnopposed(Round& round, Buttons held) {
    round.step(SeatInput{.held = held});
    return static_cast<int>(
        std::erase_if(round.fight().enemies, [](const Enemy& enemy) { return !enemy.isBoss(); }));
}

TEST(Adventures, TheMapScrollsWarnsAndEatsAPlayerWhoStandsStill) {
    Round round(kNormal, 1);
    run(round, stepsInSeconds(1));
    EXPECT_EQ(round.view().top, Fixed(740));
    EXPECT_EQ(round.scrollDanger(), Fixed(0));
    while (!round.status().over())
        stepUnopposed(round, {});
    EXPECT_EQ(round.status(), (Status{Outcome::Lost, 0, stepsInSeconds(6) + 1}));
    EXPECT_EQ(round.scrollDanger(), Fixed(1));
    EXPECT_EQ(round.player().health, 100);
}

TEST(Adventures, TheExitOpensAfterTheLastEnemyAndAllCarriesOver) {
    Round round(kNormal, 1, {0, 70, 35});
    for (const auto& [level, enemies] : {std::pair{0, 16}, {1, 28}}) {
        int met = 0;
        while (round.checkpoint().level == level) {
            ASSERT_FALSE(round.status().over());
            ASSERT_EQ(round.exitOpen(), met == enemies);
            met += stepUnopposed(round, round.player().centre.y > 350 ? Buttons{Button::Left, Button::Up}
                                                                      : Buttons{});
        }
        EXPECT_EQ(met, enemies);
        EXPECT_EQ(round.checkpoint(), (Checkpoint{level + 1, 70, 35, round.status().steps}));
    }
}

TEST(Adventures, AShutExitLetsNobodyThrough) {
    Round round(kNormal, 1);
    while (round.view().top > 0) {
        stepUnopposed(round, round.player().centre.y > 350 ? Buttons{Button::Left, Button::Up} : Buttons{});
        put(round.fight(), book::kKind, {1000, -100});
    }
    EXPECT_TRUE(kLevels[0].exit.contains(round.player().centre));
    EXPECT_EQ(round.checkpoint().level, 0);
}

TEST(Adventures, ThePlayerWalksAtOneSpeedAndKeepsADiagonalFacing) {
    Player player{{500, 500}};
    for (int step = 0; step < kStepsPerSecond; ++step)
        player.walk({.held = {Button::Right, Button::Up}}, {}, Terrain(kAnywhere), {kAnywhere});
    EXPECT_NEAR(distance(player.centre, {500, 500}).real(), 200, 0.05);
    for (int step = 0; step < stepsInMs(60); ++step)
        player.walk({.held = {Button::Right}}, {}, Terrain(kAnywhere), {kAnywhere});
    EXPECT_EQ(player.facing, kCompass[7]);
    for (int step = 0; step < stepsInMs(60); ++step)
        player.walk({.held = {Button::Right}}, {}, Terrain(kAnywhere), {kAnywhere});
    EXPECT_EQ(player.facing, kCompass[0]);
}

TEST(Adventures, FireRepeatsEveryQuarterSecondAndFollowsThePointer) {
    Round round(kNormal, 1);
    run(round, stepsInMs(750), SeatInput{.held = {Button::Action}});
    EXPECT_EQ(round.fight().bullets.size(), 3U);
    EXPECT_EQ(round.fight().bullets.back().velocity, (Vec{0, -400}));
    round.step(SeatInput{.drag = Vec{1200, round.player().centre.y - round.view().top}});
    EXPECT_NEAR(round.fight().bullets.back().velocity.x.real(), 400, 0.1);
}

TEST(Adventures, ABookFliesStraightAndAPaperSwaysHangsAndDarts) {
    Fight fight = openFight({0, 900});
    put(fight, book::kKind, {0, 0});
    const Enemy& paper = put(fight, paper::kKind, {0, 0});
    std::set<bool> swayedRight;
    for (int step = 0; step < stepsInMs(1300); ++step) {
        fight.advance();
        swayedRight.insert(paper.velocity.x > 0);
    }
    EXPECT_EQ(fight.enemies.front().centre, (Vec{0, 208}));
    EXPECT_EQ(swayedRight.size(), 2U);
    const Vec hanging = paper.centre;
    fight.players.front().centre.x = hanging.x;
    run(fight, stepsInMs(300));
    fight.players.front().centre = {-900, 0};
    run(fight, stepsInMs(600));
    EXPECT_EQ(paper.centre, hanging + (Vec{0, 228}));
}

TEST(Adventures, ATouchHurtsOnceForNoPointsAndGraceFollows) {
    Round round(kNormal, 1);
    put(round.fight(), book::kKind, round.player().centre);
    run(round, 1);
    EXPECT_EQ(round.player().health, 60);
    put(round.fight(), paper::kKind, round.player().centre);
    run(round, kGraceSteps - 1);
    EXPECT_EQ(round.player().health, 60);
    run(round, 10);
    EXPECT_EQ(round.player().health, 40);
    EXPECT_EQ(round.status().score, 0);
    round.fight().coffees.push_back({round.player().centre});
    run(round, 2);
    EXPECT_EQ(round.player().health, 65);
}

TEST(Adventures, AnEnemyKilledInAStepDoesNoDamageAndScoresOnce) {
    for (const auto& [kind, points, spare] : {std::tuple{&book::kKind, 5, 1U}, {&paper::kKind, 10, 2U}}) {
        Round round(kNormal, 1);
        put(round.fight(), *kind, round.player().centre);
        round.fight().bullets.assign(3, {round.player().centre, {}});
        run(round, 1);
        EXPECT_EQ(round.player().health, 100);
        EXPECT_EQ(round.status().score, points);
        EXPECT_EQ(round.fight().bullets.size(), spare);
    }
}

TEST(Adventures, TheBossChangesPostEveryTwoSecondsAndSignalsItsVolleys) {
    Fight fight = openFight({-900, -900});
    put(fight, screen::kKind, kBossStart);
    std::set<int> posts;
    for (int step = 1; step <= stepsInSeconds(60); ++step) {
        const int before = fight.boss()->count;
        fight.advance();
        ASSERT_EQ(fight.enemies.size() == 2, step % stepsInSeconds(2) == 0);
        ASSERT_EQ(fight.boss()->count != before, step % stepsInSeconds(2) == 0);
        ASSERT_TRUE(fight.enemyShots.empty());
        posts.insert(fight.boss()->count);
        fight.enemies.resize(1);
    }
    EXPECT_EQ(posts, (std::set{0, 1, 2, 3, 4}));
    fight.enemies.front().health = screen::kKind.breed.health / 2 - 1;
    for (int step = 1; step < stepsInMs(900); ++step) {
        fight.advance();
        ASSERT_TRUE(fight.enemyShots.empty() && fight.boss()->pose == Pose::Warning);
    }
    fight.advance();
    EXPECT_EQ(fight.enemyShots.size(), 5U);
}

TEST(Adventures, NoShotAndNoEnemyGoesThroughAWall) {
    for (const auto& [mode, level] :
         {std::pair{kEasy, 0}, {kEasy, 1}, {kEasy, kExamLevel}, {kResit, kExamLevel}}) {
        Round round(mode, 1, {level});
        Computer computer(1);
        const Box floor = round.level().floor;
        const Box withRoad{floor.left, level == 0 ? -200 : floor.top, floor.right, floor.bottom};
        int stopped = 0;
        while (!round.status().over() && round.checkpoint().level == level &&
               round.status().steps < stepsInSeconds(60)) {
            for (const Enemy& enemy : round.fight().enemies)
                ASSERT_TRUE(withRoad.contains(enemy.centre));
            for (const Bullet& bullet : round.fight().bullets)
                ASSERT_TRUE(withRoad.contains(bullet.centre));
            SeatInput input = computer.decide(round);
            if (round.levelSteps() < stepsInSeconds(2))
                input.drag = Vec{0, 500};
            stopped += countOf(round.step(input), Event::Kind::Deflected);
        }
        EXPECT_GT(stopped, 0);
    }
}

TEST(Adventures, MinionsGiveNoPointsAndTheExamEndsEitherWay) {
    Round round(kNormal, 1, {kExamLevel, 100, 7});
    run(round, stepsInSeconds(2));
    ASSERT_EQ(round.fight().enemies.size(), 2U);
    EXPECT_EQ(round.fight().enemies.back().breed.points, 0);
    Round idle = round;
    run(idle, stepsInSeconds(60));
    EXPECT_EQ(idle.status().outcome, Outcome::Lost);
    round.fight().bullets.assign(110, {round.fight().boss()->centre, {}});
    run(round, 1);
    EXPECT_EQ(round.status().outcome, Outcome::Won);
    EXPECT_EQ(round.status().score, 107);
}

TEST(Adventures, RandomPlayStaysOnTheFloorAndRepeats) {
    for (Seed seed = 0; seed < 21; ++seed) {
        const Checkpoint from{static_cast<int>(seed % 3)};
        Round first(kHard, seed, from);
        Round second(kHard, seed, from);
        test::RandomInput player(seed, {0, 0, kViewUnits.x, kViewUnits.y});
        for (int step = 0; step < stepsInSeconds(20); ++step) {
            const Input input = player.next();
            first.step(input);
            second.step(input);
            ASSERT_TRUE(first.level().floor.contains(first.player().centre));
        }
        EXPECT_EQ(first.player(), second.player());
        EXPECT_EQ(first.status(), second.status());
    }
}

// Thirty seeds keep this quick; docs/performance.md has the figures for two hundred.
TEST(AdventuresBalance, EveryRunEndsAndHarderModesAreHarder) {
    struct Tally {
        int wins = 0;
        int wounds = 0;
    };
    const auto play = [](const Mode& mode) {
        Tally tally;
        for (Seed seed = 1; seed <= 30; ++seed) {
            Round round(mode, seed);
            Computer computer(seed);
            while (!round.status().over() && round.status().steps < stepsInSeconds(600))
                for (const Event& event : round.step(computer.decide(round)))
                    tally.wounds += event.kind == Event::Kind::Hurt ? event.amount : 0;
            EXPECT_TRUE(round.status().over());
            EXPECT_EQ(
                (test::simulateMode<Game>(mode.id, seed, SimulatedPlayer::Idle, stepsInSeconds(600)).outcome),
                Outcome::Lost);
            tally.wins += round.status().outcome == Outcome::Won ? 1 : 0;
        }
        return tally;
    };
    const Tally easy = play(kEasy);
    const Tally normal = play(kNormal);
    const Tally hard = play(kHard);
    EXPECT_GE(easy.wins, std::max(27, normal.wins));
    EXPECT_GE(normal.wins, 18);
    EXPECT_LT(hard.wins, normal.wins);
    EXPECT_GT(hard.wins, 0);
    // The computer wins nearly every run on both easy and normal, so those differ in the health that they
    // cost.
    EXPECT_LT(2 * easy.wounds, normal.wounds);
    EXPECT_LT(normal.wounds, hard.wounds);
}

TEST(AdventuresBalance, TheBossFightTakesHalfAMinuteToAMinute) {
    int wins = 0;
    for (Seed seed = 1; seed <= 20; ++seed) {
        Round round(kNormal, seed, {kExamLevel});
        Computer computer(seed);
        while (!round.status().over())
            round.step(computer.decide(round));
        if (round.status().outcome != Outcome::Won)
            continue;
        ++wins;
        EXPECT_GE(secondsIn(round.status().steps), 30);
        EXPECT_LE(secondsIn(round.status().steps), 60);
    }
    EXPECT_GE(wins, 15);
}

TEST(Adventures, OneStickWalksAtItsShareOfTheSpeedAndTheOtherAimsAndFires) {
    Round round(kResit, 1);
    const Vec start = round.player().centre;
    run(round, stepsInMs(500), SeatInput{.move = {Fixed::ratio(3, 5), 0}, .aim = {0, Fixed::ratio(-1, 2)}});
    EXPECT_EQ(round.player().centre, (start + Vec{60, 0}));
    EXPECT_EQ(round.player().facing, (Vec{0, -1}));
    EXPECT_EQ(round.fight().bullets.size(), 2U);
}

} // namespace
} // namespace petka::adventures
