// The course of a stage: the traveller, the terrain, gifts, chains and trick shots.
#include "tests/games/bubbles/model/tour.h"

#include <gtest/gtest.h>

namespace petka::bubbles {
namespace {

/// Pops one balloon overhead, and takes the gift that it drops.
StageRound roundAfterGift(const std::string& gift, std::initializer_list<Drawn> cells) {
    StageRound round = roundWith(cells, "seconds: 100\npops-per-gift: 1\ngifts: " + gift);
    throwUp(round);
    while (round.court().tally()[Count::Gifts] == 0 && !round.status().over())
        round.step({});
    return round;
}

TEST(TourRound, WaveFollowsWaveAndFriendsNeedNotBePopped) {
    const std::string wave = "wave: still\n" + pictureOf({{13, 5, "o..f"}});
    StageRound round(tourStageWith("seconds: 20\n" + wave + wave), 1);
    EXPECT_EQ(countOf(throwUp(round), Event::Kind::Popped), 0) << "it has not arrived yet";
    EXPECT_EQ(countOf(throwUp(round), Event::Kind::NextWave), 1);
    throwUp(round);
    EXPECT_EQ(round.status().outcome, Outcome::Won);
    EXPECT_EQ(round.status().score, 2 * 10 + 3 * 200 + 5 * 17);
}

TEST(TourRound, ADartThatIsInTheAirWhenAWaveEndsIsNoMiss) {
    const std::string wave = "wave: still\n" + pictureOf({{13, 5, "o"}});
    StageRound round(tourStageWith("seconds: 20\n" + wave + wave), 1);
    run(round, kArrivalSteps);
    run(round, 2, SeatInput{.click = cellAt(13, 5)});
    run(round, stepsInSeconds(1));
    EXPECT_EQ(round.wave(), 2);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
}

TEST(TourRound, TheClockTicksForItsLastSecondsAndEndsTheStage) {
    StageRound round = roundWith({}, "seconds: 30");
    EXPECT_EQ(countOf(run(round, stepsInSeconds(40)), Event::Kind::LowSecond), 10);
    EXPECT_EQ(round.status(), (Status{Outcome::Lost, 0, stepsInSeconds(30)}));
}

TEST(TourRound, ThreeTouchesEndAStageAndEachIsFollowedByASafeTime) {
    StageRound round = roundWith({{3, 9, "1.2.3.4.1.2.3.4.1.2.3"}});
    std::vector<int> hurtAt;
    while (!round.status().over())
        if (countOf(round.step({}), Event::Kind::Hurt) > 0)
            hurtAt.push_back(round.status().steps);
    ASSERT_EQ(hurtAt.size(), 3U);
    EXPECT_GE(std::min(hurtAt[1] - hurtAt[0], hurtAt[2] - hurtAt[1]), kSafeAfterHurtSteps);
    EXPECT_EQ(round.status(), (Status{Outcome::Lost, 0, hurtAt.back()}));
}

TEST(TourRound, HoldingTheButtonThrowsThreeDartsASecondAndWaitsForTheReloadInSilence) {
    StageRound round = roundWith({});
    const Events events = run(round, stepsInMs(2700), SeatInput{.drag = Vec{400, 0}});
    EXPECT_EQ(countOf(events, Event::Kind::Shot), 6);
    EXPECT_EQ(countOf(events, Event::Kind::NoDart), 0);
    EXPECT_EQ(countOf(run(round, stepsInMs(100), SeatInput{.drag = Vec{400, 0}}), Event::Kind::Shot), 1);
}

TEST(TourRound, HeSlidesOnIceAndStaysOnThePath) {
    for (const auto& [ground, slides] : {std::pair{"path: 5 21", false}, {"path: 5 21\nice: 1 25", true}}) {
        StageRound round = roundWith({}, std::string("seconds: 100\n") + ground);
        run(round, stepsInMs(600), holding({Button::Right}));
        const Fixed released = round.court().traveller().man.x;
        run(round, stepsInSeconds(1));
        EXPECT_NEAR((round.court().traveller().man.x - released).real(), slides ? 46 : 0, 1);
        run(round, stepsInSeconds(4), holding({Button::Left}));
        EXPECT_EQ(round.court().traveller().man.x, cellAt(5, 1).x);
    }
}

TEST(TourRound, StoneStopsEveryDartAndABoardOnlyTheOneThatBreaksIt) {
    for (const auto& [ledge, popped, missed] : {std::tuple{"===", 0, 2}, {"---", 1, 0}}) {
        StageRound round = roundWith({{13, 3, "o"}, {12, 7, ledge}});
        EXPECT_EQ(countOf(throwUp(round), Event::Kind::Popped), 0);
        EXPECT_EQ(countOf(throwUp(round), Event::Kind::Popped), popped);
        EXPECT_EQ(round.result().counts.at("misses"), missed);
    }
}

TEST(TourRound, NoDartPassesThroughAWallAtAnySpeed) {
    Terrain terrain;
    terrain.obstacles = {{Material::Stone, {0, 200}, {800, 200}}};
    Random random(1);
    for (int attempt = 0; attempt < 500; ++attempt) {
        TourDart dart{TourDart::Kind::Straight, random.pointIn({300, 220, 500, 300}),
                      turned({0, -kFastestDartUnitsPerSecond}, random.between(-50, 50))};
        const int stride = random.between(1, 4);
        TourDart::Flight flight = TourDart::Flight::Goes;
        while (flight == TourDart::Flight::Goes)
            flight = dart.fly(terrain, stride);
        ASSERT_EQ(flight, TourDart::Flight::Sticks);
    }
}

TEST(TourRound, ASlantingSpringTurnsADartACornerAndAFanBendsIt) {
    StageRound round = roundWith({{13, 5, "/......o"}});
    EXPECT_EQ(countOf(throwAt(round, cellAt(13, 5)), Event::Kind::Popped), 1);
    StageRound blown = roundWith({{8, 8, ">"}});
    EXPECT_GT(throwUp(blown).back().at.x, Fixed(460));
}

TEST(TourRound, ACabinComesRoundAgain) {
    StageRound round = roundWith({{12, 5, "CCC"}});
    const Vec start = round.air().terrain.obstacles.front().from;
    run(round, stepsInSeconds(2));
    EXPECT_NEAR((round.air().terrain.obstacles.front().from - start).x.real(), 90, 0.1);
    run(round, stepsInMs(18'622));
    EXPECT_NEAR((round.air().terrain.obstacles.front().from - start).x.real(), 0, 1);
}

TEST(TourRound, AnIcicleFallsOnWhoeverStaysBelowOrOnBalloonsWhenItIsHit) {
    StageRound below = roundWith({{13, 2, "v"}});
    run(below, stepsInSeconds(2));
    EXPECT_EQ(below.lives(), 2);
    StageRound beside = roundWith({{20, 2, "v"}, {20, 8, "u"}, {2, 2, "oo"}});
    EXPECT_EQ(countOf(throwAt(beside, cellAt(20, 2)), Event::Kind::Popped), 1);
    EXPECT_EQ(beside.result().counts.at("misses"), 0);
}

TEST(TourRound, AGiftFadesUnlessHeWalksToIt) {
    for (const bool walks : {true, false}) {
        StageRound round = roundWith({{20, 5, "o"}}, "seconds: 100\npops-per-gift: 1\ngifts: time");
        throwAt(round, cellAt(20, 5));
        run(round, stepsInSeconds(2));
        run(round, stepsInSeconds(7), walks ? holding({Button::Right}) : SeatInput());
        EXPECT_TRUE(round.air().gifts.empty());
        EXPECT_EQ(round.status().steps + round.stepsLeft(), stepsInSeconds(walks ? 110 : 100));
    }
}

TEST(TourRound, ATripleThrowCostsOneDartSparesFriendsAndNeverMisses) {
    StageRound round = roundAfterGift("triple", {{13, 9, "o"}, {16, 2, "f"}});
    run(round, Quiver::kReloadSteps);
    round.step(SeatInput{.click = cellAt(16, 2)});
    EXPECT_EQ(round.air().darts.size(), 3U);
    EXPECT_EQ(round.court().dartsInHand(), 5);
    run(round, stepsInSeconds(1));
    EXPECT_EQ(round.result().counts.at("hits"), 0);
    EXPECT_EQ(round.result().counts.at("misses"), 0);
}

TEST(TourRound, AShieldTakesOneHitAndAFreezeStopsEverything) {
    StageRound shielded = roundAfterGift("shield", {{13, 9, "o"}, {15, 2, "v"}});
    run(shielded, stepsInMs(290), holding({Button::Right}));
    EXPECT_EQ(countOf(run(shielded, stepsInSeconds(2)), Event::Kind::ShieldLost), 1);
    EXPECT_TRUE(shielded.lives() == 3 && !shielded.court().traveller().shielded);
    const StageRound frozen = roundAfterGift("freeze", {{13, 9, "o"}, {25, 2, "4"}});
    EXPECT_TRUE(std::ranges::all_of(frozen.air().balloons, &TourBalloon::frozen));
}

TEST(TourRound, ATrickShotHasNoClockOneArcAtATimeAndEndsWithItsLastDart) {
    StageRound round = roundWith({}, "darts: 3");
    run(round, stepsInSeconds(120));
    EXPECT_EQ(countOf(run(round, 2, SeatInput{.click = Vec{420, 0}}), Event::Kind::NoDart), 1);
    run(round, stepsInSeconds(2));
    EXPECT_GT(round.air().darts.at(0).velocity.y, Fixed(0));
    run(round, stepsInSeconds(1));
    throwUp(round);
    EXPECT_FALSE(round.status().over());
    throwUp(round);
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
}

TEST(TourRound, AChainPopsLinkByLinkFromTheBombOutwardAndEachLinkIsWorthMore) {
    StageRound round = roundWith({{11, 5, "oobob.o"}});
    std::vector<int> steps;
    std::vector<int> points;
    for (Events events = round.step(SeatInput{.click = cellAt(13, 5)});
         !round.air().settled() || !events.empty(); events = round.step({})) {
        for (const Event& event : events) {
            if (event.kind == Event::Kind::Popped) {
                steps.push_back(round.status().steps);
                points.push_back(event.amount);
            }
        }
    }
    EXPECT_EQ(points, (std::vector{10, 12, 14, 16, 18, 20}));
    for (std::size_t link = 1; link < steps.size(); ++link)
        EXPECT_GE(steps[link] - steps[link - 1], stepsInMs(40));
    EXPECT_EQ(round.result().counts.at("blasted"), 5);
}

TEST(TourRound, TheLastBalloonsLeaveTheirShelterAndComeToThePlayer) {
    StageRound round = roundWith({{23, 2, "u"}, {21, 4, "====="}});
    run(round, stepsInSeconds(8));
    EXPECT_EQ(countOf(throwUp(round), Event::Kind::Popped) + countOf(throwUp(round), Event::Kind::Popped), 2);
    EXPECT_EQ(round.status().outcome, Outcome::Won);
}

TEST(TourRound, OnlyTheClockCountsAsRunningOutOfTime) {
    StageRound timed = roundWith({}, "seconds: 10");
    run(timed, stepsInSeconds(10));
    EXPECT_TRUE(timed.result().outOfTime);
    StageRound trick = roundWith({}, "darts: 1");
    throwAt(trick, {700, 0});
    EXPECT_EQ(trick.status().outcome, Outcome::Lost);
    EXPECT_FALSE(trick.result().outOfTime);
}

} // namespace
} // namespace petka::bubbles
