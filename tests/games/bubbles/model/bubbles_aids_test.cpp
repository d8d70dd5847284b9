#include "games/bubbles/model/game.h"
#include "tests/games/bubbles/model/tour.h"

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

TEST(BubblesAids, SturdyAddsLivesThatChangingItCannotRefill) {
    StageRound round = roundWith({{13, 5, "f"}});
    round.setAids({Aids{.sturdy = 2}});
    EXPECT_EQ(round.lives() + round.court().spareLives(Seat::First), 7);
    EXPECT_EQ(countOf(throwUp(round), Event::Kind::FriendPopped), 1);
    round.setAids({});
    EXPECT_EQ(round.lives() + round.court().spareLives(Seat::First), 2);
    round.setAids({Aids{.sturdy = 2}});
    EXPECT_EQ(round.lives() + round.court().spareLives(Seat::First), 6);
}

TEST(BubblesAids, AidsAddNoPoints) {
    const auto scoreWith = [](const Aids& aids) {
        StageRound round(tourStageWith("seconds: 100\nwave: still\n" + pictureOf({{13, 5, "o"}})), 1);
        round.setAids({aids});
        run(round, kArrivalSteps);
        throwUp(round);
        EXPECT_EQ(round.status().outcome, Outcome::Won);
        return round.status().score;
    };
    EXPECT_EQ(scoreWith(kAllAids), scoreWith({}));
}

TEST(BubblesAids, SturdyAddsDartsToATrickShot) {
    StageRound round = roundWith({}, "darts: 1");
    round.setAids({Aids{.sturdy = 3}});
    EXPECT_EQ(round.court().dartsInHand(), 4);
}

TEST(BubblesAids, WithNoHurryNeitherAStageNorAModeRunsOut) {
    StageRound stage = roundWith({}, "seconds: 10");
    stage.setAids({Aids{.noHurry = true}});
    EXPECT_EQ(countOf(run(stage, stepsInSeconds(12)), Event::Kind::LowSecond), 0);
    EXPECT_FALSE(stage.status().over());
    Round mode(kLight, 1);
    mode.setAids({Aids{.noHurry = true}});
    run(mode, kRoundSteps + 1);
    EXPECT_FALSE(mode.status().over());
}

TEST(BubblesAids, ASteadyHandTurnsANearMissIntoAHitButSparesAFriend) {
    for (const auto& [symbol, steady, hits] : {std::tuple{"o", false, 0}, {"o", true, 1}, {"f", true, 0}}) {
        StageRound round = roundWith({{13, 5, symbol}});
        round.setAids({Aids{.steadyHand = steady}});
        const Fixed radius = round.air().balloons.front().radius();
        while (round.court().traveller().man.x < cellAt(13, 5).x + radius + 8)
            round.step(holding({Button::Right}));
        const Events events = throwUp(round);
        EXPECT_EQ(countOf(events, Event::Kind::Popped) + countOf(events, Event::Kind::FriendPopped), hits);
    }
}

} // namespace
} // namespace petka::bubbles
