// Weapons, the dodge, cover, and what each kind of enemy asks for.
#include "games/adventures/model/campaign/stage_computer.h"
#include "tests/games/adventures/model/arena.h"

#include <set>

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

Fight fightOn(const std::string& map) {
    Fight fight = StageRound(stageWith("map:\n" + map), 1).fight();
    fight.arena = fight.terrain.floor();
    return fight;
}

void act(Fight& fight, int steps, const SeatInput& input = {}) {
    for (int step = 0; step < steps; ++step) {
        fight.movePlayer(0, input, {}, {fight.terrain.floor()});
        fight.advance();
    }
}

/// What one shot to the right does to each of some enemies, who are too slow to move or to answer.
std::vector<int> damageOf(Weapon weapon, const Kind& kind, std::initializer_list<Vec> places) {
    Fight fight = openFight({});
    fight.abilities = kStageAbilities;
    fight.scaling.speedPercent = 0;
    fight.scaling.healthPercent = 1000;
    fight.players.front().weapon = weapon;
    for (const Vec place : places)
        put(fight, kind, place);
    act(fight, 1, {.aim = {1, 0}});
    act(fight, stepsInMs(1200));
    std::vector<int> damage;
    damage.reserve(fight.enemies.size());
    for (const Enemy& enemy : fight.enemies)
        damage.push_back(enemy.breed.health - enemy.health);
    return damage;
}

TEST(Weapons, EachHitsARowOfEnemiesInItsOwnWay) {
    const std::initializer_list<Vec> row{{120, 0}, {300, 0}, {800, 0}};
    EXPECT_EQ(damageOf(Weapon::Pen, book::kKind, row), (std::vector{10, 0, 0}));
    EXPECT_EQ(damageOf(Weapon::Stapler, book::kKind, row), (std::vector{35, 0, 0}));
    EXPECT_EQ(damageOf(Weapon::Stapler, book::kKind, {{800, 0}}), (std::vector{0}));
    EXPECT_EQ(damageOf(Weapon::Ruler, book::kKind, row), (std::vector{32, 32, 0}));
    EXPECT_EQ(damageOf(Weapon::Laser, book::kKind, row), (std::vector{24, 24, 24}));
    EXPECT_EQ(damageOf(Weapon::Bands, book::kKind, row), (std::vector{18, 0, 0}));
    EXPECT_EQ(damageOf(Weapon::Punch, book::kKind, row), (std::vector{5, 0, 0}));
    EXPECT_EQ(damageOf(Weapon::Punch, book::kKind, {{800, 0}}), (std::vector{0}));
    EXPECT_EQ(damageOf(Weapon::Planes, book::kKind, {{400, 160}}), (std::vector{12}));
    EXPECT_EQ(damageOf(Weapon::Chalk, book::kKind, {{300, 0}, {300, 110}, {800, 0}}),
              (std::vector{32, 17, 0}));
}

TEST(Weapons, OnlyTheRulerAndTheLaserGetPastAClipboard) {
    for (const auto& [weapon, damage] :
         {std::pair{Weapon::Pen, 0}, {Weapon::Stapler, 0}, {Weapon::Ruler, 16}, {Weapon::Laser, 24}})
        EXPECT_EQ(damageOf(weapon, clipboard::kKind, {{200, 0}}).front(), damage);
}

TEST(Weapons, TheFireKeyAimsAtAnEnemyInSightOnly) {
    Fight fight = fightOn("...\n.T.\n.@.\n...\n...\n..E");
    put(fight, projector::kKind, Cell{1, 0}.centre());
    put(fight, projector::kKind, Cell{1, 5}.centre());
    act(fight, 1, holding({kFireButton}));
    EXPECT_EQ(fight.players.front().facing, (Vec{0, 1}));
}

TEST(Weapons, AimingOneselfFiresFasterThanTheFireKeyUnlessTheHandIsSteady) {
    const auto volleysWith = [](const SeatInput& input, bool steadyHand = false) {
        Fight fight = openFight({-900, 0});
        fight.abilities = kStageAbilities;
        fight.aids.front().steadyHand = steadyHand;
        fight.scaling.healthPercent = 10'000;
        put(fight, projector::kKind, {-50, 0});
        act(fight, stepsInSeconds(2), input);
        return fight.players.front().volleys;
    };
    EXPECT_EQ(volleysWith({.aim = {1, 0}}), 9);
    EXPECT_EQ(volleysWith(holding({kFireButton})), 6);
    EXPECT_EQ(volleysWith(holding({kFireButton, Button::Right})), 9);
    EXPECT_EQ(volleysWith(holding({kFireButton}), true), 9);
}

TEST(Weapons, AHitPushesAnEnemyBackInAStageOnly) {
    for (const auto& [abilities, x] : {std::pair{Abilities(), 200}, {kStageAbilities, 211}}) {
        Fight fight = openFight({});
        fight.abilities = abilities;
        fight.scaling.speedPercent = 0;
        put(fight, folder::kKind, {200, 0});
        act(fight, 1, {.aim = {1, 0}});
        act(fight, stepsInMs(500));
        EXPECT_EQ(fight.enemies.front().centre, (Vec{x, 0}));
    }
}

TEST(Dodge, ItIsSafeForThreeTenthsOfASecondOnceASecond) {
    Fight fight = openFight({-900, 0});
    fight.abilities = kStageAbilities;
    int safe = 0;
    for (int step = 0; step < stepsInSeconds(3); ++step) {
        Player probe = fight.players.front();
        safe += probe.hurt(1) ? 0 : 1;
        act(fight, 1, SeatInput::press(kDodgeButton));
    }
    EXPECT_EQ(countOf(fight.events, Event::Kind::Dodged), 3);
    EXPECT_NEAR(safe, 3 * stepsInMs(300), 3);
}

TEST(Cover, FurnitureStopsShotsAndWalkersAndLowThingsOnlyWalkers) {
    for (const auto& [cover, health] : {std::pair{"T", 100}, {"X", 100}, {"=", 85}, {"~", 85}}) {
        Fight fight = fightOn(std::string("@.") + cover + "..E");
        fight.shoot({.centre = Cell{4, 0}.centre(),
                     .velocity = {-300, 0},
                     .damage = 15,
                     .type = Bullet::Type::Cross});
        act(fight, stepsInMs(400), holding({Button::Right}));
        EXPECT_EQ(fight.players.front().centre.x, 2 * kTileUnits - kPlayer.radiusUnits);
        act(fight, stepsInSeconds(1));
        EXPECT_EQ(fight.players.front().health, health) << cover;
    }
}

TEST(Cover, APrinterExplodesAfterAWarningHurtsBothSidesAndSetsOffTheNext) {
    Fight fight = fightOn("@.P.P..E");
    put(fight, projector::kKind, Cell{3, 0}.centre()).poseSteps = -stepsInSeconds(9);
    act(fight, 1, {.aim = {1, 0}});
    act(fight, kFuseSteps);
    EXPECT_EQ(fight.players.front().health, 100);
    act(fight, stepsInSeconds(1));
    EXPECT_EQ(fight.players.front().health, 100 - kBlastDamage);
    EXPECT_EQ(countOf(fight.events, Event::Kind::Trapped), 1);
    EXPECT_EQ(countOf(fight.events, Event::Kind::Exploded), 2);
}

TEST(Enemies, EveryWalkerFindsItsWayRoundWallsAndHurts) {
    for (const Kind* kind : {&book::kKind, &paper::kKind, &pen::kKind, &folder::kKind, &trolley::kKind,
                             &stamp::kKind, &bug::kKind, &clipboard::kKind, &mimic::kKind}) {
        Fight fight = fightOn("@.#...#..\n..#.#.#..\n..#.#.#..\n....#...E");
        put(fight, *kind, Cell{8, 0}.centre());
        act(fight, stepsInSeconds(30));
        EXPECT_LT(fight.players.front().health, 100) << kind->id;
    }
}

TEST(Enemies, ATrolleyIsOpenToShotsOnlyAfterItsCrash) {
    Fight fight = fightOn("......\n@.....\n.....E");
    const Enemy& trolley = put(fight, trolley::kKind, Cell{5, 1}.centre());
    while (trolley.pose != Pose::Resting) {
        act(fight, 1, holding({kFireButton}));
        ASSERT_EQ(trolley.health, trolley.breed.health);
    }
    act(fight, stepsInSeconds(2), holding({kFireButton}));
    EXPECT_TRUE(fight.enemies.empty());
}

TEST(Enemies, GlueMendsOthersAnAlarmRunsDownAndAPageIsCaught) {
    Fight mending = openFight({});
    put(mending, projector::kKind, {0, 500}).health = 1;
    put(mending, glue::kKind, {0, 450}).health = 1;
    run(mending, stepsInSeconds(2));
    EXPECT_EQ(mending.enemies[0].health, 70);
    EXPECT_EQ(mending.enemies[1].health, 1);

    Fight ringing = openFight({});
    put(ringing, alarm::kKind, {0, 500});
    run(ringing, stepsInSeconds(60));
    EXPECT_EQ(countOf(ringing.events, Event::Kind::Rang), 4);

    EXPECT_EQ(damageOf(Weapon::Laser, page::kKind, {{200, 0}}).front(), 0);
    EXPECT_TRUE(damageOf(Weapon::Pen, page::kKind, {{40, 0}}).empty());
}

TEST(Enemies, NoTwoKindsShareANameOrALetter) {
    std::set<std::string_view> ids;
    std::set<char> letters{'v'}; // a belt
    for (const Kind* kind : allKinds()) {
        EXPECT_TRUE(ids.insert(kind->id).second);
        EXPECT_TRUE(kind->letter == 0 || letters.insert(kind->letter).second) << kind->id;
    }
}

/// What is seen of an exam that the computer passes.
struct ExamReport {
    std::set<std::pair<int, int>> patterns; ///< by rank
    int defeated = 0;
    int shortestWarning = kMostSteps;
    int steps = 0;

    void note(const StageRound& round) {
        steps += round.bossShare() ? 1 : 0;
        for (const Enemy& enemy : round.fight().enemies)
            if (enemy.isBoss() && enemy.held(Pose::Warning, stepsInMs(500)))
                patterns.insert({enemy.kind == &committee::kKind ? enemy.rank : 0, enemy.count});
        for (const Hazard& hazard : round.fight().hazards)
            shortestWarning = std::min(shortestWarning, hazard.warningSteps);
    }
};

TEST(Exams, EachAnnouncesAtLeastThreePatternsAndLastsOneToTwoMinutes) {
    for (const auto& [key, patterns, parts] : {std::tuple{"calculus", 4U, 1},
                                               {"recursion", 3U, 15},
                                               {"networks", 4U, 9},
                                               {"thesis-defence", 6U, 3}}) {
        StageRound round(campaignStage(key), 1);
        round.setAids({Aids{.sturdy = Aids::kSturdiest}}); // so that no fall starts the exam again
        StageComputer computer(1);
        ExamReport report;
        while (!round.status().over()) {
            for (const Event& event : round.step(computer.decide(round)))
                report.defeated += event.kind == Event::Kind::Killed && event.amount > 0 ? 1 : 0;
            report.note(round);
        }
        EXPECT_EQ(round.status().outcome, Outcome::Won);
        EXPECT_EQ(report.patterns.size(), patterns);
        EXPECT_EQ(report.defeated, parts);
        EXPECT_GE(report.shortestWarning, stepsInMs(500));
        EXPECT_NEAR(secondsIn(report.steps), 90, 30);
    }
}

} // namespace
} // namespace petka::adventures
