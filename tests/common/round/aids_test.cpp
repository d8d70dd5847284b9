// What holds for the aids in every real-time game.
#include "common/round/rules.h"
#include "games/adventures/model/game.h"
#include "games/bubbles/model/game.h"
#include "games/eat/model/game.h"
#include "games/tetris/model/game.h"
#include "tests/support/random_input.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::test {
namespace {

template <typename Game>
class AidsOfEveryGame : public testing::Test {
protected:
    std::vector<Stage> stages_ = stageFilesOf(std::string(Game::kFacts.id));
    Rules rules_ = rulesOf<Game>(stages_);
};

using GamesWithAids = testing::Types<adventures::Game, bubbles::Game, eat::Game, tetris::Game>;
TYPED_TEST_SUITE(AidsOfEveryGame, GamesWithAids, );

TYPED_TEST(AidsOfEveryGame, ARoundWhoseAidsKeepChangingIsSavedAndContinuesAlike) {
    for (Seed seed = 1; const Rules::Mode& mode : this->rules_.modes) {
        Random random(++seed);
        Setup setup = this->rules_.setupOf(mode.id, seed);
        setup.aids = {anyAids(random), anyAids(random)};
        const std::unique_ptr<AnyRound> round = this->rules_.start(setup);
        RandomInput hands(seed, this->rules_.facts.pointerAreaOf(setup));
        const auto next = [&] {
            Input input = hands.next();
            if (random.chance(1)) {
                input.aids = {anyAids(random), anyAids(random)};
                input[Seat::First].tap(Button::Undo);
            }
            return input;
        };
        for (int step = 0; step < stepsInSeconds(4); ++step)
            round->step(next());
        if (round->status().over())
            continue;
        setup.state = round->state();
        setup.aids = round->aids();
        const std::unique_ptr<AnyRound> continued = this->rules_.start(setup);
        for (int step = 0; step < stepsInSeconds(1); ++step) {
            const Input input = next();
            round->step(input);
            continued->step(input);
        }
        EXPECT_EQ(continued->state(), round->state()) << mode.id;
    }
}

TYPED_TEST(AidsOfEveryGame, ALonePlayersPaceIsTheRoundsAndChangesWithAnInput) {
    Setup setup = this->rules_.setupOf("stage-1", 1);
    setup.aids.front().pacePercent = 60;
    const std::unique_ptr<AnyRound> round = this->rules_.start(setup);
    EXPECT_EQ(round->pacePercent(), 60);
    Input change;
    change.aids = {Aids{.pacePercent = 90}, kAllAids};
    round->step(change);
    EXPECT_EQ(round->pacePercent(), 90);
    EXPECT_EQ(round->aids(), change.aids);
}

} // namespace
} // namespace petka::test
