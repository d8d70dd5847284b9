#include "games/hive/model/shape.h"
#include "games/hive/model/symmetry.h"
#include "tests/games/hive/model/levels.h"

#include <set>

namespace petka::hive {
namespace {

Level inMirror(const Level& level) {
    Level image;
    for (const Cell cell : level.comb.cells())
        image.comb.set(Cell::fromX(cell.row, 2 * kSide - 2 - cell.x()), level.comb.at(cell).mirrored());
    for (const Bee bee : level.bees)
        image.bees.insert(image.bees.begin(), {(bee.axes & Bee::kLevel) | (bee.flies(1) ? Bee::kRising : 0) |
                                               (bee.flies(2) ? Bee::kFalling : 0)});
    return image;
}

TEST(HiveSymmetry, ALevelIsTheSameMovedOrMirroredAndNoTwoOfABookAre) {
    std::set<std::string> texts;
    for (const Level& level : book(2)) {
        const Level cornered{inCorner(level.comb), level.bees};
        EXPECT_EQ(canonicalText({centred(level.comb), level.bees}), canonicalText(level));
        EXPECT_EQ(canonicalText(inMirror(cornered)), canonicalText(level));
        texts.insert(canonicalText(level));
    }
    EXPECT_EQ(texts.size(), book(2).size());
}

TEST(HiveSymmetry, BeesAndChutesTurnWithTheComb) {
    EXPECT_EQ(canonicalText(levelOf("bees: -\no1")), canonicalText(levelOf("bees: \\\no\n2")));
    EXPECT_NE(canonicalText(levelOf("bees: -\no1")), canonicalText(levelOf("bees: -\no\n2")));
    EXPECT_NE(canonicalText(levelOf("bees: -\no1")), canonicalText(levelOf("bees: \\\no\n1")));
}

} // namespace
} // namespace petka::hive
