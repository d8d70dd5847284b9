#include "common/core/simulation.h"
#include "games/adventures/model/computer.h"
#include "tests/support/random_input.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

constexpr Box kAnywhere{0, 0, 2000, 2000};

void run(Scene& scene, int steps, const Input& input = {}) {
    for (int step = 0; step < steps; ++step)
        scene.step(input);
}

/// A step in which every enemy vanishes as it comes; returns how many did.
int stepUnopposed(Scene& scene, Buttons held) {
    scene.step({.held = held});
    return static_cast<int>(std::exchange(scene.cast().books, {}).size() +
                            std::exchange(scene.cast().papers, {}).size());
}

TEST(Adventures, TheMapScrollsWarnsAndEatsAPlayerWhoStandsStill) {
    Scene scene(kNormal, 1);
    run(scene, stepsInSeconds(1));
    EXPECT_EQ(scene.view().top, Fixed(740));
    EXPECT_EQ(scene.peril(), Fixed(0));
    while (!scene.status().over())
        stepUnopposed(scene, {});
    EXPECT_EQ(scene.status(), (Status{Outcome::Lost, 0, stepsInSeconds(6) + 1}));
    EXPECT_EQ(scene.peril(), Fixed(1));
    EXPECT_EQ(scene.player().health, 100);
}

TEST(Adventures, TheExitOpensAfterTheLastEnemyAndAllCarriesOver) {
    Scene scene(kNormal, 1, {0, 70, 35});
    for (const auto& [level, enemies] : {std::pair{0, 16}, {1, 28}}) {
        int met = 0;
        while (scene.checkpoint().level == level) {
            ASSERT_FALSE(scene.status().over());
            ASSERT_EQ(scene.exitOpen(), met == enemies);
            met += stepUnopposed(scene, scene.player().centre.y > 350 ? Buttons{Button::Left, Button::Up}
                                                                      : Buttons{});
        }
        EXPECT_EQ(met, enemies);
        EXPECT_EQ(scene.checkpoint(), (Checkpoint{level + 1, 70, 35, scene.status().steps}));
    }
}

TEST(Adventures, AShutExitLetsNobodyThrough) {
    Scene scene(kNormal, 1);
    while (scene.view().top > 0) {
        stepUnopposed(scene, scene.player().centre.y > 350 ? Buttons{Button::Left, Button::Up} : Buttons{});
        scene.cast().books.push_back({{kBook, {1000, -500}}});
    }
    EXPECT_TRUE(kLevels[0].exit.contains(scene.player().centre));
    EXPECT_EQ(scene.checkpoint().level, 0);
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
    Scene scene(kNormal, 1);
    run(scene, stepsInMs(750), {.held = {Button::Action}});
    EXPECT_EQ(scene.cast().bullets.size(), 3U);
    EXPECT_EQ(scene.cast().bullets.back().velocity, (Vec{0, -400}));
    scene.step({.drag = Vec{1200, scene.player().centre.y - scene.view().top}});
    EXPECT_NEAR(scene.cast().bullets.back().velocity.x.real(), 400, 0.1);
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
    Scene scene(kNormal, 1);
    scene.cast().books.push_back({{kBook, scene.player().centre}});
    run(scene, 1);
    EXPECT_EQ(scene.player().health, 60);
    scene.cast().books.push_back({{kPaper, scene.player().centre}});
    run(scene, kGraceSteps - 1);
    EXPECT_EQ(scene.player().health, 60);
    run(scene, 10);
    EXPECT_EQ(scene.player().health, 40);
    EXPECT_EQ(scene.status().score, 0);
    scene.cast().coffees.push_back({scene.player().centre});
    run(scene, 2);
    EXPECT_EQ(scene.player().health, 65);
}

TEST(Adventures, AnEnemyKilledInAStepDoesNoDamageAndScoresOnce) {
    for (const auto& [breed, points, spare] : {std::tuple{kBook, 5, 1U}, {kPaper, 10, 2U}}) {
        Scene scene(kNormal, 1);
        scene.cast().books.push_back({{breed, scene.player().centre}});
        scene.cast().bullets.assign(3, {scene.player().centre, {}});
        run(scene, 1);
        EXPECT_EQ(scene.player().health, 100);
        EXPECT_EQ(scene.status().score, points);
        EXPECT_EQ(scene.cast().bullets.size(), spare);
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

TEST(Adventures, TheBroodGivesNoPointsAndTheExamEndsEitherWay) {
    Scene scene(kNormal, 1, {kExamLevel, 100, 7});
    run(scene, stepsInSeconds(2));
    ASSERT_EQ(scene.cast().enemies().size(), 2U);
    EXPECT_EQ(scene.cast().enemies().front()->breed.points, 0);
    Scene idle = scene;
    run(idle, stepsInSeconds(60));
    EXPECT_EQ(idle.status().outcome, Outcome::Lost);
    scene.cast().bullets.assign(110, {scene.cast().enemies().back()->centre, {}});
    run(scene, 1);
    EXPECT_EQ(scene.status().outcome, Outcome::Won);
    EXPECT_EQ(scene.status().score, 107);
}

TEST(Adventures, RandomPlayStaysOnTheFloorAndRepeats) {
    for (Seed seed = 0; seed < 21; ++seed) {
        const Checkpoint from{static_cast<int>(seed % 3)};
        Scene first(kHard, seed, from);
        Scene second(kHard, seed, from);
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
            Scene scene(mode, seed);
            Computer computer(seed);
            while (!scene.status().over() && scene.status().steps < stepsInSeconds(600))
                for (const Event& event : scene.step(computer.decide(scene)))
                    tally.wounds += event.kind == Event::Kind::Hurt ? event.amount : 0;
            EXPECT_TRUE(scene.status().over());
            EXPECT_EQ((simulate<Scene, Computer>(mode, seed, Seat::Idle, stepsInSeconds(600)).outcome),
                      Outcome::Lost);
            tally.wins += scene.status().outcome == Outcome::Won ? 1 : 0;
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
        Scene scene(kNormal, seed, {kExamLevel});
        Computer computer(seed);
        while (!scene.status().over())
            scene.step(computer.decide(scene));
        if (scene.status().outcome != Outcome::Won)
            continue;
        ++wins;
        EXPECT_GE(secondsIn(scene.status().steps), 30);
        EXPECT_LE(secondsIn(scene.status().steps), 60);
    }
    EXPECT_GE(wins, 15);
}

} // namespace
} // namespace petka::adventures
