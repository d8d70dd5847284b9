#include "common/core/rules.h"
#include "games/adventures/model/computer.h"
#include "tests/support/random_input.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

constexpr Box kAnywhere{0, 0, 2000, 2000};

void run(Round& round, int steps, const Input& input = {}) {
    for (int step = 0; step < steps; ++step)
        round.step(input);
}

/// A step in which every enemy vanishes as it comes; returns how many did.
int stepUnopposed(Round& round, Buttons held) {
    round.step(SeatInput{.held = held});
    return static_cast<int>(std::exchange(round.cast().books, {}).size() +
                            std::exchange(round.cast().papers, {}).size());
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
        round.cast().books.push_back({{kBook, {1000, -500}}});
    }
    EXPECT_TRUE(kLevels[0].exit.contains(round.player().centre));
    EXPECT_EQ(round.checkpoint().level, 0);
}

TEST(Adventures, ThePlayerWalksAtOneSpeedAndKeepsADiagonalFacing) {
    Player player{{500, 500}};
    for (int step = 0; step < kStepsPerSecond; ++step)
        player.walk({.held = {Button::Right, Button::Up}}, kAnywhere);
    EXPECT_NEAR(distance(player.centre, {500, 500}).real(), 200, 0.05);
    for (int step = 0; step < stepsInMs(60); ++step)
        player.walk({.held = {Button::Right}}, kAnywhere);
    EXPECT_EQ(player.facing, kCompass[7]);
    for (int step = 0; step < stepsInMs(60); ++step)
        player.walk({.held = {Button::Right}}, kAnywhere);
    EXPECT_EQ(player.facing, kCompass[0]);
}

TEST(Adventures, FireRepeatsEveryQuarterSecondAndFollowsThePointer) {
    Round round(kNormal, 1);
    run(round, stepsInMs(750), SeatInput{.held = {Button::Action}});
    EXPECT_EQ(round.cast().bullets.size(), 3U);
    EXPECT_EQ(round.cast().bullets.back().velocity, (Vec{0, -400}));
    round.step(SeatInput{.drag = Vec{1200, round.player().centre.y - round.view().top}});
    EXPECT_NEAR(round.cast().bullets.back().velocity.x.real(), 400, 0.1);
}

TEST(Adventures, ABookFliesStraightAndAPaperSwaysHangsAndDarts) {
    Book book{{kBook, {0, 0}}};
    Paper paper{{kPaper, {0, 0}}};
    std::set<bool> swayedRight;
    for (int step = 0; step < kFlutterSteps; ++step) {
        book.move({0, 1000});
        paper.move({0, 1000});
        swayedRight.insert(paper.velocity.x > 0);
    }
    EXPECT_EQ(book.centre, (Vec{0, 208}));
    EXPECT_EQ(swayedRight.size(), 2U);
    const Vec hanging = paper.centre;
    for (int step = 0; step < kPoiseSteps; ++step)
        paper.move({hanging.x, 1000});
    for (int step = 0; step < kDartSteps; ++step)
        paper.move({-900, 0});
    EXPECT_EQ(paper.centre, hanging + (Vec{0, 228}));
}

TEST(Adventures, ATouchHurtsOnceForNoPointsAndGraceFollows) {
    Round round(kNormal, 1);
    round.cast().books.push_back({{kBook, round.player().centre}});
    run(round, 1);
    EXPECT_EQ(round.player().health, 60);
    round.cast().books.push_back({{kPaper, round.player().centre}});
    run(round, kGraceSteps - 1);
    EXPECT_EQ(round.player().health, 60);
    run(round, 10);
    EXPECT_EQ(round.player().health, 40);
    EXPECT_EQ(round.status().score, 0);
    round.cast().coffees.push_back({round.player().centre});
    run(round, 2);
    EXPECT_EQ(round.player().health, 65);
}

TEST(Adventures, AnEnemyKilledInAStepDoesNoDamageAndScoresOnce) {
    for (const auto& [breed, points, spare] : {std::tuple{kBook, 5, 1U}, {kPaper, 10, 2U}}) {
        Round round(kNormal, 1);
        round.cast().books.push_back({{breed, round.player().centre}});
        round.cast().bullets.assign(3, {round.player().centre, {}});
        run(round, 1);
        EXPECT_EQ(round.player().health, 100);
        EXPECT_EQ(round.status().score, points);
        EXPECT_EQ(round.cast().bullets.size(), spare);
    }
}

TEST(Adventures, TheBossChangesPostEveryTwoSecondsAndSignalsItsVolleys) {
    Boss boss{{kBoss, {640, 275}}};
    Random random(1);
    std::set<int> posts;
    for (int step = 1; step <= stepsInSeconds(60); ++step) {
        const int before = boss.post;
        ASSERT_EQ(boss.move(random), step % stepsInSeconds(2) == 0);
        ASSERT_EQ(boss.post != before, step % stepsInSeconds(2) == 0);
        ASSERT_TRUE(boss.volley({}).empty());
        posts.insert(boss.post);
    }
    EXPECT_EQ(posts, (std::set{-1, 0, 1, 2, 3}));
    boss.health = kBoss.health / 2 - 1;
    for (int step = 1; step < kSignalSteps; ++step)
        ASSERT_TRUE(boss.volley({}).empty() && boss.signalling());
    EXPECT_EQ(boss.volley({}).size(), 5U);
}

TEST(Adventures, MinionsGiveNoPointsAndTheExamEndsEitherWay) {
    Round round(kNormal, 1, {kExamLevel, 100, 7});
    run(round, stepsInSeconds(2));
    ASSERT_EQ(round.cast().enemies().size(), 2U);
    EXPECT_EQ(round.cast().enemies().front()->breed.points, 0);
    Round idle = round;
    run(idle, stepsInSeconds(60));
    EXPECT_EQ(idle.status().outcome, Outcome::Lost);
    round.cast().bullets.assign(110, {round.cast().enemies().back()->centre, {}});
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
                (simulate<Round, Computer>(mode, seed, SimulatedPlayer::Idle, stepsInSeconds(600)).outcome),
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
    EXPECT_EQ(round.cast().bullets.size(), 2U);
}

} // namespace
} // namespace petka::adventures
