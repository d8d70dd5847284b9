#pragma once

#include "games/hive/model/board.h"
#include "games/hive/model/level_text.h"
#include "games/hive/model/shape.h"
#include "games/hive/model/solver.h"

#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

/// What the tests of The Hive's rules share.
namespace petka::hive {

inline Level levelOf(const std::string& text) {
    return parseLevels(text).front();
}

inline CellSet cells(const std::string& rows) {
    return levelOf("bees: -\n" + rows).comb.cells();
}

inline Board boardOf(const char* text, const std::vector<Drop>& drops = {}) {
    Board board(levelOf(text));
    for (const Drop drop : drops) {
        const std::optional<Board> next = board.dropped(drop);
        EXPECT_TRUE(next);
        board = next.value_or(board);
    }
    return board;
}

inline std::vector<Level> book(int number) {
    std::ostringstream text;
    text << std::ifstream(number == 1 ? PETKA_SOURCE "/resources/levels/hive.txt"
                                      : PETKA_SOURCE "/resources/levels/hive-2.txt")
                .rdbuf();
    return parseLevels(text.str());
}

inline std::vector<Level> bothBooks() {
    std::vector<Level> levels = book(1);
    std::ranges::copy(book(2), std::back_inserter(levels));
    return levels;
}

inline bool wins(const Level& level, const std::vector<Drop>& drops) {
    std::optional<Board> board(level);
    for (const Drop drop : drops)
        board = board ? board->dropped(drop) : std::nullopt;
    return board && board->full();
}

inline void expectOneWholeSolution(const Level& level) {
    const Solutions found = solve(level);
    ASSERT_TRUE(found.complete);
    ASSERT_EQ(found.count(), 1);
    EXPECT_EQ(found.first.size(), level.bees.size());
    EXPECT_EQ(found.first.front().bee, 0);
    EXPECT_TRUE(wins(level, found.first));
    EXPECT_TRUE(connected(level.comb.cells()));
}

} // namespace petka::hive
