// What each kind of balloon does in a stage.
#include "tests/games/bubbles/model/tour.h"

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

using Happening = Event::Kind;

TEST(TourBalloons, ADartPopsAWholeRowAndThatIsAChain) {
    StageRound round = roundWith({{13, 2, "o"}, {13, 4, "o"}, {13, 6, "o"}});
    EXPECT_EQ(countOf(throwUp(round), Happening::Popped), 3);
    EXPECT_EQ(round.result().counts.at("chain"), 3);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
    throwUp(round);
    EXPECT_EQ(round.result().counts.at("misses"), 1);
    EXPECT_EQ(round.result().counts.at("darts"), 2);
}

TEST(TourBalloons, AChainBelongsToItsOwnThrowWhateverElseIsInTheAir) {
    StageRound round = roundWith({{13, 2, "bo"}, {13, 4, "o"}, {13, 8, "o"}, {20, 5, "o"}});
    round.step(SeatInput{.click = cellAt(13, 1)});
    run(round, stepsInMs(250));
    EXPECT_EQ(countOf(throwAt(round, cellAt(20, 5)), Happening::Popped), 4);
    EXPECT_EQ(round.result().counts.at("chain"), 4);
    EXPECT_EQ(round.air().balloons.size(), 1U);
}

TEST(TourBalloons, WhateverIsFrozenCanBeHit) {
    for (const Kind kind : {Kind::Dodger, Kind::Ghost})
        for (const int ownSteps : {0, kDodgerRestSteps + 1})
            EXPECT_EQ((TourBalloon{.kind = kind, .frozenSteps = 1, .ownSteps = ownSteps}.contactOf({})),
                      Contact::Pierces);
}

TEST(TourBalloons, TheLargestWaterBalloonSplitsIntoEightThroughFourSizes) {
    std::vector<TourBalloon> balloons{{.kind = Kind::Water, .centre = cellAt(13, 5), .size = 3}};
    std::vector<int> radii;
    while (!balloons.empty()) {
        const TourBalloon popped = balloons.back();
        balloons.pop_back();
        radii.push_back(popped.radius().whole());
        const std::vector<TourBalloon> halves = popped.remains();
        EXPECT_TRUE(halves.empty() || halves[0].velocity.x == -halves[1].velocity.x);
        balloons.insert(balloons.end(), halves.begin(), halves.end());
    }
    std::ranges::sort(radii);
    EXPECT_EQ(radii, (std::vector{10, 10, 10, 10, 10, 10, 10, 10, 16, 16, 16, 16, 25, 25, 37}));
}

TEST(TourBalloons, EachSizeOfWaterBalloonAlwaysBouncesToItsOwnHeightAboveHisHead) {
    Fixed lower = kTourGroundUnits - kTravellerHeadUnits - kTravellerReachUnits;
    for (int size = 0; size < 4; ++size) {
        TourBalloon balloon{.kind = Kind::Water, .centre = cellAt(3, 2), .velocity = {85, 0}, .size = size};
        std::vector<Fixed> tops;
        for (int step = 0; step < stepsInSeconds(40); ++step) {
            const bool rose = balloon.velocity.y < 0;
            balloon.advance({});
            ASSERT_TRUE(kTourAir.grown(-balloon.radius()).contains(balloon.centre));
            if (rose && balloon.velocity.y >= 0)
                tops.push_back(balloon.centre.y + balloon.radius());
        }
        EXPECT_LT(std::ranges::max(tops) - std::ranges::min(tops), Fixed(4));
        EXPECT_LT(std::ranges::max(tops), lower - 20);
        lower = std::ranges::min(tops);
    }
}

TEST(TourBalloons, AWaterBalloonStopsTheDartThatSplitsIt) {
    StageRound round = roundWith({{13, 2, "o"}, {13, 8, "3"}});
    const Events events = throwUp(round);
    EXPECT_EQ(countOf(events, Happening::Splashed), 1);
    EXPECT_EQ(countOf(events, Happening::Popped), 0);
    EXPECT_EQ(countOf(round, Kind::Water), 2);
}

TEST(TourBalloons, AHelmetStopsOneDart) {
    StageRound round = roundWith({{13, 2, "o"}, {13, 6, "a"}});
    EXPECT_EQ(countOf(throwUp(round), Happening::Popped), 0);
    EXPECT_EQ(countOf(throwUp(round), Happening::Popped), 2);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
}

TEST(TourBalloons, ABunchScattersIntoFourThatTheSameDartSpares) {
    StageRound round = roundWith({{13, 6, "c"}});
    throwUp(round);
    EXPECT_EQ(countOf(round, Kind::Small), 4);
}

TEST(TourBalloons, ABombPopsWhatIsWithinTwoCellsAndSetsOffTheNextBomb) {
    StageRound round = roundWith({{10, 6, "oa.b.b.u"}});
    EXPECT_EQ(countOf(throwUp(round), Happening::Blast), 2);
    EXPECT_EQ(round.result().counts.at("chain"), 4);
    EXPECT_EQ(round.air().balloons.front().centre, cellAt(10, 6));
}

TEST(TourBalloons, IceMakesItsNeighboursStandStillAndHarmlessForFiveSeconds) {
    StageRound round = roundWith({{13, 10, "i"}, {15, 9, "2"}});
    throwUp(round);
    const TourBalloon& water = round.air().balloons.front();
    const Vec place = water.centre;
    run(round, stepsInSeconds(4));
    EXPECT_TRUE(water.centre == place && !water.hurts());
    EXPECT_FALSE(round.air().balloons.back().frozen());
    run(round, stepsInSeconds(1));
    EXPECT_TRUE(water.centre != place && water.hurts());
}

TEST(TourBalloons, ADodgerLeapsFromTheFirstDartAndIsPoppedWhileItRests) {
    StageRound round = roundWith({{13, 6, "d"}});
    EXPECT_EQ(countOf(throwUp(round), Happening::Dodged), 1);
    ASSERT_EQ(countOf(round, Kind::Dodger), 1);
    const TourBalloon tired = round.air().balloons.front();
    throwAt(round, tired.centre + travel(tired.velocity, stepsInMs(300)));
    EXPECT_EQ(countOf(round, Kind::Dodger), 0);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
}

TEST(TourBalloons, ACarrierDropsItsSandbagOnlyOnSomeoneBelowAndALedgeKeepsItOff) {
    for (const auto& [carrier, ledge, lives] : {std::tuple{13, ".", 2}, {13, "=", 3}, {16, ".", 3}}) {
        StageRound round = roundWith({{carrier, 3, "k"}, {13, 9, ledge}});
        run(round, stepsInMs(2500));
        EXPECT_EQ(round.lives(), lives);
    }
}

TEST(TourBalloons, TheSandbagOfAPoppedCarrierPopsWhatIsBelowButAFriend) {
    StageRound round = roundWith({{20, 2, "k"}, {20, 6, "o"}, {20, 8, "f"}, {20, 10, "u"}});
    throwAt(round, cellAt(20, 2));
    EXPECT_EQ(round.result().counts.at("chain"), 3);
    EXPECT_EQ(countOf(round, Kind::Friend), 1);
}

TEST(TourBalloons, OneDartThroughTwoFriendsCostsOneLife) {
    StageRound round = roundWith({{13, 3, "f"}, {13, 6, "f"}});
    EXPECT_EQ(countOf(throwUp(round), Happening::FriendPopped), 2);
    EXPECT_EQ(round.lives(), 2);
    EXPECT_EQ(round.status().score, 0);
}

TEST(TourBalloons, ABurrShootsNeedlesEightWaysForFourCells) {
    StageRound round = roundWith({{8, 6, "oo...x.o"}, {11, 4, "o"}, {15, 8, "o"}, {16, 5, "o"}});
    throwUp(round);
    EXPECT_EQ(round.result().counts.at("chain"), 5);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
}

TEST(TourBalloons, ASaucerIsPoppedOnlyFromAbove) {
    StageRound round = roundWith({{14, 2, "~~~~~"}, {18, 6, "u"}});
    EXPECT_EQ(countOf(throwAt(round, cellAt(18, 6)), Happening::Glanced), 1);
    // At its mirror image in the awning's lower face.
    const Fixed mirror = cellAt(1, 2).y + Obstacle::kHalfThicknessUnits;
    EXPECT_EQ(countOf(throwAt(round, {cellAt(18, 6).x, 2 * mirror - cellAt(18, 6).y}), Happening::Bounced),
              1);
    EXPECT_EQ(countOf(round, Kind::Saucer), 0);
}

TEST(TourBalloons, ALanternThatReachesTheTopCostsALife) {
    StageRound round(tourStageWith("seconds: 100\nwave: rise 100\nl.l\nwith: still\no"), 1);
    EXPECT_EQ(countOf(run(round, stepsInSeconds(5)), Happening::Escaped), 2);
    EXPECT_EQ(round.lives(), 2);
}

TEST(TourBalloons, AFadedGhostLetsADartThrough) {
    StageRound round = roundWith({{13, 10, "g"}});
    const TourBalloon& ghost = round.air().balloons.front();
    while (ghost.ownSteps != kGhostHiddenSteps - 1)
        round.step({});
    EXPECT_EQ(countOf(throwUp(round), Happening::Missed), 1);
    while (ghost.faded())
        round.step({});
    EXPECT_EQ(countOf(throwUp(round), Happening::Popped), 1);
}

} // namespace
} // namespace petka::bubbles
