#include "games/eat/model/evolution/evolution_computer.h"
#include "games/eat/model/evolution/world_maker.h"
#include "tests/games/eat/model/chain.h"
#include "tests/support/reloading.h"

#include <gtest/gtest.h>

namespace petka::eat {
namespace {

using RunPhase = Evolution::Phase;

Evolution runAtFirstOffer() {
    Evolution evolution(1);
    EvolutionComputer computer(1);
    while (evolution.phase() != RunPhase::Choosing && !evolution.status().over())
        evolution.step(computer.decide(evolution));
    return evolution;
}

TEST(EvolutionWorlds, EachSeedMakesAnotherWorldThatIsAValidPlanWithItsGiant) {
    std::set<std::string> texts;
    for (Seed seed = 1; seed <= 25; ++seed) {
        for (const Realm realm : {Realm::Drop, Realm::Pond, Realm::Sea, Realm::Space}) {
            Random random(seed);
            const Plan plan = readPlan(*texts.insert(makeWorld(realm, random)).first);
            EXPECT_EQ(plan.realm, realm);
            EXPECT_EQ(static_cast<int>(plan.task.quarry) - static_cast<int>(Species::Amoeba),
                      static_cast<int>(realm));
        }
    }
    EXPECT_EQ(texts.size(), 100U);
}

TEST(EvolutionOffer, TheWorldWaitsAndAStrayDashTakesNothing) {
    Evolution evolution = runAtFirstOffer();
    const std::string world = stateOf(evolution.world());
    evolution.step(SeatInput{.click = Evolution::cardOf(0).centre()});
    run(evolution, stepsInSeconds(1));
    evolution.step(dashing());
    EXPECT_EQ(evolution.phase(), RunPhase::Choosing);
    EXPECT_EQ(stateOf(evolution.world()), world);
    EXPECT_EQ(std::set(evolution.offer().begin(), evolution.offer().end()).size(), 3U);
}

TEST(EvolutionOffer, AClickTheArrowsOrAStickChoose) {
    const std::vector<std::vector<SeatInput>> ways{{{.click = Evolution::cardOf(2).centre()}},
                                                   {SeatInput::press(Button::Right), dashing()},
                                                   {{.move = {1, 0}}, dashing()}};
    Evolution offered = runAtFirstOffer();
    run(offered, stepsInSeconds(1));
    for (const std::vector<SeatInput>& way : ways) {
        Evolution evolution = offered;
        for (const SeatInput& input : way)
            evolution.step(input);
        EXPECT_EQ(evolution.line(), std::vector{offered.offer()[2]});
        EXPECT_TRUE(evolution.world().ball().body.has(offered.offer()[2]));
        EXPECT_GT(evolution.world().ball().safeSteps, 0);
    }
}

TEST(EvolutionRun, TwelveMutationsAndFourGiantsWinAndEveryPhaseIsSaved) {
    Evolution evolution(2);
    evolution.setAids({Aids{.sturdy = 3}});
    EvolutionComputer computer(2);
    int giants = 0;
    while (!evolution.status().over() && evolution.status().steps < stepsInSeconds(1200)) {
        const World& world = evolution.world();
        for (const Event& event : evolution.step(computer.decide(evolution))) {
            giants += event.kind == Event::Kind::GiantCame ? 1 : 0;
            EXPECT_TRUE(event.kind != Event::Kind::GiantCame ||
                        !world.view().area().grown(event.ball.radius).contains(event.ball.centre));
            EXPECT_TRUE(event.kind != Event::Kind::NextRealm ||
                        (world.ball().lives >= 9 && world.ball().size == 15));
        }
        if (evolution.stepsInPhase() == 1) {
            Evolution plain = evolution;
            plain.setAids({});
            test::expectToContinueAlike(plain, Evolution(9), holding({Button::Left}));
        }
    }
    EXPECT_EQ(evolution.status().outcome, Outcome::Won);
    EXPECT_EQ(giants, 4);
    const std::vector<std::string> keys = evolution.result().upgrades;
    EXPECT_EQ(std::set(keys.begin(), keys.end()).size(), 12U);
    EXPECT_TRUE(Evolution(2).world().ball().body.isPlain());
}

} // namespace
} // namespace petka::eat
