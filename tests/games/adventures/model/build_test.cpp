// The upgrades of the semester: their file, and what each does in a fight.
#include "games/adventures/model/enemies/moves.h"
#include "games/adventures/model/semester/data_files.h"
#include "tests/games/adventures/model/arena.h"

#include <gtest/gtest.h>

namespace petka::adventures {
namespace {

Fight fightWithBuild(std::initializer_list<const char*> ids) {
    Fight fight = openFight({});
    fight.abilities = kStageAbilities;
    fight.abilities.pushPercent = 0;
    fight.scaling.speedPercent = 0;
    fight.scaling.healthPercent = 5000;
    for (const char* id : ids)
        fight.build.take(boonNamed(id));
    return fight;
}

void play(Fight& fight, int steps, const SeatInput& input = {}) {
    for (int step = 0; step < steps; ++step) {
        fight.movePlayer(0, input, {}, {fight.terrain.floor()});
        fight.advance();
    }
}

/// Returns the damage that each of some still enemies has taken, `steps` after one step of `input`.
std::vector<int> damageWith(std::initializer_list<const char*> ids, std::initializer_list<Vec> places,
                            const SeatInput& input = {.aim = {1, 0}}, int steps = stepsInMs(1500)) {
    Fight fight = fightWithBuild(ids);
    for (const Vec place : places)
        put(fight, pinbox::kKind, place);
    fight.players.front().facing = {1, 0};
    play(fight, 1, input);
    play(fight, steps);
    std::vector<int> damage;
    damage.reserve(fight.enemies.size());
    for (const Enemy& enemy : fight.enemies)
        damage.push_back(enemy.breed.health - enemy.health);
    return damage;
}

TEST(Boons, ThereAreThirtyAndTenCombinationsInEveryLanguage) {
    EXPECT_GE(allBoons().size(), 30U);
    EXPECT_GE(allCombinations().size(), 10U);
    TraitAmounts used{};
    for (const Boon& boon : parseBoons(kUpgradesFile)) {
        EXPECT_EQ(boon.name.size(), 3U) << boon.id;
        EXPECT_EQ(boon.use.size(), 3U) << boon.id;
        std::ranges::transform(used, boon.traits, used.begin(), std::plus());
    }
    EXPECT_EQ(std::ranges::count(used, 0), 0) << "no upgrade has one of the traits";
}

TEST(Boons, AFaultInTheFileIsNamedWithItsLine) {
    const auto faultIn = [](std::string_view text) {
        try {
            parseBoons(text);
            return 0;
        } catch (const StageError& error) {
            return error.line();
        }
    };
    EXPECT_EQ(faultIn("key: a\ndoes: fan 1, rear 2"), 0);
    EXPECT_EQ(faultIn("key: a\ndoes: fan"), 2);
    EXPECT_EQ(faultIn("key: a\ndoes: wings 1"), 2);
    EXPECT_EQ(faultIn("key: a\ndoes: fan 1\n---\nkey: a\ndoes: fan 1"), 4);
    EXPECT_EQ(faultIn("key: a\ndoes: fan 1\n---\nkey: b\ndoes: fan 1\nof: a c"), 6);
}

TEST(Boons, ALevelCountsTwiceAndAPairAddsItsCombinationUntilOneGoes) {
    Build build;
    build.take(boonNamed("duck"));
    build.take(boonNamed("duck"));
    EXPECT_EQ(build[Trait::Ducks], 2);
    EXPECT_EQ(build.completedBy(boonNamed("echo"))->id, "choir");
    EXPECT_EQ(build.completedBy(boonNamed("echo"), &boonNamed("duck")), nullptr);
    build.take(boonNamed("echo"));
    EXPECT_EQ(build[Trait::Ducks], 4);
    build.take(boonNamed("magnet"), &boonNamed("echo"));
    EXPECT_EQ(build[Trait::Ducks], 2);
    EXPECT_EQ(build[Trait::Echo], 0);
}

TEST(Boons, ShotsSplitPassJumpBurstAndComeBack) {
    using Damage = std::vector<int>;
    EXPECT_EQ(damageWith({}, {{200, 0}, {400, 0}}), (Damage{10, 0}));
    EXPECT_EQ(damageWith({"compass"}, {{200, 0}, {300, 0}, {400, 0}, {500, 0}}), (Damage{10, 10, 10, 0}));
    EXPECT_EQ(damageWith({"photocopy"}, {{200, 0}, {364, 115}, {364, -115}}), (Damage{10, 5, 5}));
    EXPECT_EQ(damageWith({"gossip"}, {{200, 0}, {200, 250}, {200, 500}, {200, 750}}), (Damage{10, 5, 5, 0}));
    EXPECT_EQ(damageWith({"chemistry"}, {{200, 0}, {170, 90}, {200, 300}}), (Damage{10, 5, 0}));
    EXPECT_EQ(damageWith({"boomerang"}, {{200, 0}}), (Damage{20}));
    EXPECT_EQ(damageWith({"rubber-ball"}, {{-400, 0}}, {.aim = {1, 0}}, stepsInSeconds(3)), (Damage{10}));
    EXPECT_EQ(damageWith({"magnet"}, {{500, 130}}), (Damage{10}));
    EXPECT_EQ(damageWith({"carbon-paper"}, {{600, 0}, {600, 138}}), (Damage{10, 4}));
    EXPECT_EQ(damageWith({"mirror"}, {{-120, 0}}), (Damage{10}));
    EXPECT_EQ(damageWith({"echo"}, {{200, 0}}), (Damage{15}));
    EXPECT_EQ(damageWith({"capitals"}, {{200, 0}}), (Damage{17}));
    EXPECT_EQ(damageWith({"snowball"}, {{800, 0}}), (Damage{19}));
    EXPECT_EQ(damageWith({"hot-pepper"}, {{200, 0}}, {.aim = {1, 0}}, stepsInSeconds(4)), (Damage{46}));
}

TEST(Boons, ADodgeRamsLeavesInkAndDropsAFirecracker) {
    const SeatInput dodge = SeatInput::press(kDodgeButton);
    EXPECT_EQ(damageWith({}, {{120, 40}}, dodge).front(), 0);
    for (const char* id : {"helmet", "leaky-pen", "firecracker", "party-hat"})
        EXPECT_GE(damageWith({id}, {{120, 40}}, dodge).front(), 10) << id;
}

TEST(Boons, EnemyShotsAreWipedStoppedSentBackAndSlowed) {
    const auto shotsLeft = [](const char* id, const SeatInput& input) {
        Fight fight = fightWithBuild({id});
        fight.shoot(enemyShot(Bullet::Type::Cross, {115, 0}, {-1, 0}, 1));
        play(fight, 1, input);
        play(fight, stepsInSeconds(1));
        return fight.enemyShots.size();
    };
    EXPECT_EQ(shotsLeft("duck", {.aim = {1, 0}}), 1U);
    EXPECT_EQ(shotsLeft("corrector", {.aim = {1, 0}}), 0U);
    EXPECT_EQ(shotsLeft("paper-clips", {}), 0U);
    EXPECT_EQ(shotsLeft("racket", SeatInput::press(kDodgeButton)), 0U);

    Fight calm = fightWithBuild({"headphones"});
    calm.shoot(enemyShot(Bullet::Type::Cross, {100, 0}, {0, 1}, 240));
    play(calm, 60);
    EXPECT_EQ(calm.enemyShots.front().centre, (Vec{100, 30}));
}

// Two players who mash every key, with six upgrades at their top level, among enemies that keep coming.
TEST(Boons, NoBuildOverflowsAFightOrItsSavedState) {
    Random random(1);
    for (int round = 0; round < 30; ++round) {
        Fight fight = fightWithBuild({});
        fight.scaling = kStageScaling;
        fight.abilities.weapons.fill(true);
        while (fight.build.held().size() < Build::kSlots)
            for (const std::string& id : random.pick(allCombinations())->parts)
                for (int level = 0; level < Build::kTopLevel && fight.build.held().size() < Build::kSlots;
                     ++level)
                    fight.build.take(boonNamed(id));
        for (int step = 0; step < stepsInSeconds(6); ++step) {
            if (fight.enemies.size() < 12)
                put(fight, folder::kKind, random.pointIn(fight.arena.grown(-100)));
            SeatInput input{.move = turned({1, 0}, step), .aim = turned({1, 0}, step * 7 % 360)};
            input.tap(random.chance(1) ? kWeaponButton : kDodgeButton);
            fight.players.front().health = kPlayer.health / 2;
            play(fight, 1, input);
            fight.events.clear();
            ASSERT_LE(fight.bullets.size(), 250U);
        }
        Fight loaded = fight;
        EXPECT_NO_THROW(loadState(loaded, stateOf(fight)));
    }
}

} // namespace
} // namespace petka::adventures
