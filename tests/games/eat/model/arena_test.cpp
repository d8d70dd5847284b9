#include "games/eat/model/arena/arena.h"
#include "games/eat/model/data_files.h"
#include "tests/games/eat/model/chain.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

const Input kHeadOn(holding({Button::Right}), holding({Button::Left}));

/// The balls start at size 20, 600 units apart, and nothing else lives there but `life`.
Arena emptyArena(const std::string& life = "") {
    return {planWith("task: arena\nsize: 20\nseconds: 20\n" + life, ".@.....1."), 1};
}

/// Player 2 dashes on the spot until Player 1 is large enough to eat them.
Arena unevenArena(const std::string& life = "") {
    Arena arena = emptyArena(life);
    for (const Button way : {Button::Up, Button::Down, Button::Up, Button::Down}) {
        arena.step(Input({}, {.held = {way}, .pressed = {Button::Action}}));
        run(arena, stepsInSeconds(1));
    }
    return arena;
}

TEST(BallArena, ThereAreFourAndEachIsTheSameFromBothStarts) {
    std::set<Realm> realms;
    for (const std::string_view file : kArenaFiles) {
        const Plan plan = readPlan(file);
        const Terrain& terrain = plan.terrain;
        realms.insert(plan.realm);
        for (int row = 0; row < terrain.rows(); ++row)
            for (int column = 0; column < terrain.columns(); ++column)
                EXPECT_EQ(std::min(terrain.at(column, row), Tile::Right),
                          std::min(terrain.at(terrain.columns() - 1 - column, terrain.rows() - 1 - row),
                                   Tile::Right))
                    << file;
        EXPECT_TRUE(View::ofWhole(terrain.bounds()).area().contains({0, 0}));
    }
    EXPECT_EQ(realms.size(), 4U);
}

TEST(BallArena, EqualBallsBounceApart) {
    Arena arena = emptyArena();
    const Events events = run(arena, stepsInSeconds(2), kHeadOn);
    EXPECT_GT(countOf(events, Event::Kind::Bumped), 0);
    EXPECT_EQ(countOf(events, Event::Kind::Swallowed), 0);
}

TEST(BallArena, TheLargerEatsTheSmallerWhoIsFasterAndComesBackSafe) {
    Arena arena = unevenArena();
    const Swimmer& second = arena.world().ball(Seat::Second);
    EXPECT_GT(second.topSpeed(), arena.world().ball().topSpeed());
    EXPECT_EQ(countOf(run(arena, stepsInSeconds(2), kHeadOn), Event::Kind::Swallowed), 1);
    EXPECT_EQ(arena.match().points(Seat::First), Arena::kPointsPerRival);
    EXPECT_TRUE(second.size == 20 && second.safeSteps > 0);
}

TEST(BallArena, OnlyWhoeverTrailsIsServedGoldenFood) {
    Arena arena = unevenArena("life: 3 golden 11");
    EXPECT_FALSE(arena.world().habitat().creatures().front().alive);
    const Events events = run(arena, stepsInSeconds(4), kHeadOn);
    const auto treat = std::ranges::find(events, Event::Kind::Treat, &Event::kind);
    ASSERT_NE(treat, events.end());
    EXPECT_EQ(treat->seat, Seat::Second);
}

TEST(BallArena, AnIdlePlayerLosesTwoGamesOfAMinuteInTwoArenasWhereNoCreatureIsAThreat) {
    Arena arena(3, true);
    std::set<Realm> realms;
    while (!arena.status().over()) {
        run(arena, kStepsPerTick);
        const World& world = arena.world();
        realms.insert(world.plan().realm);
        for (const Creature& creature : world.habitat().creatures())
            ASSERT_FALSE(creature.alive && world.isThreat(creature));
    }
    EXPECT_EQ(arena.status().outcome, Outcome::Lost);
    EXPECT_EQ(arena.status().steps, stepsInSeconds(120) + Match::kBreakSteps);
    EXPECT_EQ(realms.size(), 2U);
}

} // namespace
} // namespace petka::eat
