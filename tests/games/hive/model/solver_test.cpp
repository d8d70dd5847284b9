#include "games/hive/model/attempt.h"
#include "games/hive/model/generator.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/shape.h"
#include "games/hive/model/solver.h"

#include <fstream>
#include <set>
#include <sstream>

#include <gtest/gtest.h>

namespace petka::hive {
namespace {

using Layouts = std::set<std::set<std::pair<Bee, Cell>>>;

/// Every sequence of legal drops, through the real rules.
void bruteForce(const Board& board, Layouts& found) {
    if (board.full()) {
        std::set<std::pair<Bee, Cell>> layout;
        for (const Drop drop : board.drops())
            layout.emplace(board.level().bees[drop.bee], drop.cell);
        found.insert(layout);
    }
    for (int bee = 0; bee < std::ssize(board.level().bees); ++bee)
        for (const Cell cell : board.level().comb - board.honey())
            if (const std::optional<Board> next = board.dropped({bee, cell}))
                bruteForce(*next, found);
}

bool wins(const Level& level, const std::vector<Drop>& drops) {
    std::optional<Board> board(level);
    for (const Drop drop : drops)
        board = board ? board->dropped(drop) : std::nullopt;
    return board && board->full();
}

void expectOneWholeSolution(const Level& level) {
    const Solutions found = solve(level);
    ASSERT_TRUE(found.complete);
    ASSERT_EQ(found.count(), 1);
    EXPECT_EQ(found.first.size(), level.bees.size());
    EXPECT_EQ(found.first.front().bee, 0);
    EXPECT_TRUE(wins(level, found.first));
    EXPECT_TRUE(connected(level.comb));
}

std::vector<Level> campaign() {
    std::ostringstream text;
    text << std::ifstream(PETKA_SOURCE "/resources/levels/hive.txt").rdbuf();
    return parseLevels(text.str());
}

TEST(HiveSolver, AgreesWithBruteForce) {
    Random random(1);
    int solvable = 0;
    for (int round = 0; round < 400; ++round) {
        Level level;
        for (int cell = 0; cell < 16; ++cell)
            if (cell == 5 || random.chance(62))
                level.comb.add({cell / 4, cell % 4});
        for (int bees = random.between(1, 4); bees > 0; --bees)
            level.bees.push_back({random.between(1, Bee::kKinds)});
        Layouts expected;
        bruteForce(Board(level), expected);
        for (const bool weigh : {true, false}) {
            const Solutions found = solve(level, {.solutions = 100'000, .weighAllDrops = weigh});
            ASSERT_EQ(found.layouts.size(), expected.size()) << levelText(level);
            ASSERT_EQ(wins(level, found.first), !expected.empty()) << levelText(level);
        }
        solvable += expected.empty() ? 0 : 1;
    }
    EXPECT_GT(solvable, 100);
}

TEST(HiveSolver, SaysWhenItStopsCounting) {
    const Level level = parseLevels("bees: - - - -\noooooooo\noooooooo\noooooooo\noooooooo").front();
    EXPECT_EQ(solve(level, {.solutions = 5000}).count(), 8 * 8 * 8 * 8);
    EXPECT_FALSE(solve(level).complete);
    EXPECT_FALSE(solve(level, {.solutions = 5000, .trials = 50}).complete);
}

TEST(HiveShape, AFingerprintIgnoresTurnsAndMirrors) {
    const auto of = [](const std::string& rows) {
        return fingerprint(parseLevels("bees: -\n" + rows).front().comb);
    };
    EXPECT_EQ(of("ooo\no"), of("ooo\n.o"));
    EXPECT_EQ(of("ooo\no"), of("oo\no\n.o"));
    EXPECT_EQ(of("ooo\n..o"), of(".ooo\no"));
    EXPECT_NE(of("ooo\no"), of("ooo\n..o"));
}

TEST(HiveShape, OnlyAHoleWithNoWayOutIsWalledIn) {
    EXPECT_EQ(walledIn(parseLevels("bees: -\n.ooo\no..o\n.ooo").front().comb).size(), 2);
    EXPECT_TRUE(walledIn(parseLevels("bees: -\n.ooo\no..o\n.o.o").front().comb).empty());
}

TEST(HiveGenerator, EveryLevelHasOneSolutionAndASeedRepeats) {
    for (const Difficulty& difficulty : kDifficulties) {
        Random random(3);
        const Level first = generate(difficulty.bees, random);
        expectOneWholeSolution(first);
        expectOneWholeSolution(generate(difficulty.bees, random));
        Random again(3);
        EXPECT_EQ(generate(difficulty.bees, again), first);
    }
}

TEST(HiveGenerator, SolvingAndGeneratingStopWhenAsked) {
    std::stop_source asked;
    asked.request_stop();
    Random random(1);
    EXPECT_EQ(generate(5, random, asked.get_token()), Level{});
    const Solutions found = solve(campaign().back(), {.stop = asked.get_token()});
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.trials, 0);
}

TEST(HiveShape, MovingACombKeepsItsSolution) {
    for (const Level& level : campaign()) {
        EXPECT_EQ(trimmed(centred(level.comb)), trimmed(level.comb));
        EXPECT_EQ(solve({centred(level.comb), level.bees}).count(), 1);
    }
}

TEST(HiveCampaign, EveryLevelIsNewAndHasOneSolutionThatTheHintsFollow) {
    std::set<std::vector<std::pair<int, int>>> shapes;
    for (const Level& level : campaign()) {
        SCOPED_TRACE(levelText(level));
        expectOneWholeSolution(level);
        shapes.insert(fingerprint(level.comb));
        const std::vector<Drop> solution = solve(level).first;
        for (Attempt attempt{Board(level)}; attempt.hintsRemain();) {
            while (attempt.waitingForHint())
                attempt.passSecond();
            attempt.showHint(solution);
            EXPECT_EQ(attempt.board().drops(),
                      std::vector(solution.begin(), solution.begin() + attempt.hints().taken));
        }
    }
    EXPECT_EQ(shapes.size(), 100U);
}

TEST(HiveCampaign, TheGradeClimbsAndOrderOftenMatters) {
    const std::vector<Level> levels = campaign();
    std::vector<int> gradeByTen(10);
    std::vector<int> orderMatters;
    for (int index = 0; index < std::ssize(levels); ++index) {
        gradeByTen.at(index / 10) += gradeInTenths(levels[index]);
        std::vector<Drop> reversed = solve(levels[index]).first;
        std::ranges::reverse(reversed);
        if (!wins(levels[index], reversed))
            orderMatters.push_back(index + 1);
    }
    EXPECT_EQ(std::ranges::adjacent_find(gradeByTen, std::greater_equal()), gradeByTen.end());
    ASSERT_GE(orderMatters.size(), 15U);
    EXPECT_EQ(orderMatters.front(), 4) << "the level whose lesson is order";
    EXPECT_EQ(levels.front().bees.size(), 2U);
    EXPECT_EQ(levels.back().bees.size(), 6U);
}

} // namespace
} // namespace petka::hive
