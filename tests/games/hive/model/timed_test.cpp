#include "games/hive/model/timed/game.h"
#include "tests/common/cup/events.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::hive {

namespace {

Game timedGame(const std::string& key, Seed seed = 1) {
    return Game(rulesOf<Game>().setupOf(test::cupEvent(key), seed));
}

std::vector<Event> clickOn(Game& game, Cell cell) {
    return game.step(SeatInput{.click = pointerAt(cell)});
}

/// Makes the drops of the answer, lifting a bee first if it is on the comb.
void answerComb(Game& game) {
    for (const Drop drop : std::vector(game.problem().answer)) {
        const auto placed = std::ranges::find(game.board().drops(), drop.bee, &Drop::bee);
        clickOn(game, placed != game.board().drops().end() ? placed->cell : Cell{kTrayRow, drop.bee});
        clickOn(game, drop.cell);
    }
}

} // namespace

TEST(TimedHive, EveryCombOfEveryEventHasAnAnswerAndIsNotDoneAlready) {
    for (const Stage& event : test::cupEvents()) {
        for (Seed seed = 0; seed < 12 && event.game == "hive"; ++seed) {
            SCOPED_TRACE(event.key + ' ' + std::to_string(seed));
            Game game = timedGame(event.key, seed);
            EXPECT_FALSE(game.board().full());
            EXPECT_TRUE(game.plan().task != Task::Rings || game.problem().rings.size() >= 3);
            EXPECT_TRUE(game.plan().task != Task::Cover ||
                        std::abs(game.problem().mostCells - game.plan().grade) <= 1);
            answerComb(game);
            EXPECT_EQ(game.result().counts.at("combs"), 1);
            EXPECT_EQ(game.result().counts.at("stars"), game.plan().task == Task::Cover ? kMostStars : 0);
        }
    }
}

TEST(TimedHive, AWrongLastBeeLosesTheCombAndTheNextIsTheSameEitherWay) {
    Game right = timedGame("last-bee");
    Game wrong = right;
    answerComb(right);
    const std::vector<Drop> drops = legalDrops(wrong.board());
    const Drop miss = *std::ranges::find_if(
        drops, [&](Drop drop) { return drop.bee != wrong.problem().answer.front().bee; });
    clickOn(wrong, {kTrayRow, miss.bee});
    EXPECT_EQ(test::countOf(clickOn(wrong, miss.cell), Event::Kind::Failed), 1);
    EXPECT_TRUE(clickOn(wrong, miss.cell).empty()) << "the bee cannot be lifted again";
    test::run(right, stepsInSeconds(2));
    test::run(wrong, stepsInSeconds(2));
    EXPECT_EQ(wrong.result().counts.at("combs"), 0);
    EXPECT_EQ(wrong.comb(), 1);
    EXPECT_EQ(wrong.board(), right.board());
}

TEST(TimedHive, TheRoundEndsAfterItsLastComb) {
    Game game = timedGame("two-bees");
    for (int comb = 0; comb < game.plan().combs; ++comb) {
        EXPECT_FALSE(game.status().over());
        answerComb(game);
        test::run(game, stepsInSeconds(2));
    }
    EXPECT_EQ(game.status().outcome, Outcome::Won);
    EXPECT_EQ(game.result().counts.at("stars"), kMostStars * game.plan().combs);
}

} // namespace petka::hive
