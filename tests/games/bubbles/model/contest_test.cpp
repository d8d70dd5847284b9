#include "games/bubbles/model/contest/contest.h"
#include "games/bubbles/model/data_files.h"
#include "tests/games/bubbles/model/tour.h"
#include "tests/support/reloading.h"

namespace petka::bubbles {
namespace {

/// Player 1 stands at the left edge of column 7.
Contest contestWith(std::initializer_list<Drawn> cells, const std::string& settings = "") {
    Contest contest(readPlan("task: contest\ntown: ohrid\nseconds: 20\n" + settings + "\nwave: still\n" +
                             pictureOf(cells)),
                    1);
    run(contest, kArrivalSteps);
    return contest;
}

Events firstThrowsAt(Contest& contest, Vec at) {
    contest.step(SeatInput{.click = at});
    return run(contest, stepsInMs(900));
}

TEST(BalloonContest, EveryWaveGivesBothPlayersTheSameInMirrorImageWithNoTwoBalloonsInOneCell) {
    for (const std::string_view file : kContestFiles) {
        for (const TourWave& wave : readPlan(file).waves) {
            for (const TourBalloon& balloon : wave.balloons) {
                const Vec mirrored{kTourAir.right - balloon.centre.x, balloon.centre.y};
                const auto image = std::ranges::find(wave.balloons, mirrored, &TourBalloon::centre);
                ASSERT_NE(image, wave.balloons.end());
                EXPECT_EQ(image->owner,
                          balloon.owner ? std::optional(otherSeat(*balloon.owner)) : std::nullopt);
                EXPECT_EQ(std::ranges::count(wave.balloons, balloon.centre, &TourBalloon::centre), 1)
                    << balloon.centre.x.whole() / kCellUnits << ' ' << balloon.centre.y.whole() / kCellUnits;
            }
        }
    }
}

TEST(BalloonContest, ADartScoresItsOwnColourAndPutsAHelmetOnTheOther) {
    Contest contest = contestWith({{7, 3, "o"}, {19, 6, "o"}});
    const Events events = firstThrowsAt(contest, cellAt(7, 3));
    EXPECT_EQ(countOf(events, Event::Kind::Spoiled), 1);
    EXPECT_EQ(contest.match().points(Seat::First), kPointsPerPop);
    EXPECT_EQ(contest.match().points(Seat::Second), 0);
    EXPECT_EQ(std::ranges::count(contest.court().air().balloons, Kind::Armoured, &TourBalloon::kind), 1);
}

TEST(BalloonContest, ABombTakesTheRivalsBalloonsForNobody) {
    Contest contest = contestWith({{7, 6, "b"}, {18, 6, "o"}});
    EXPECT_EQ(countOf(firstThrowsAt(contest, cellAt(7, 6)), Event::Kind::Popped), 2);
    EXPECT_EQ(contest.match().points(Seat::First), kPointsPerPop);
    EXPECT_EQ(contest.match().points(Seat::Second), 0);
}

TEST(BalloonContest, ClearingOnesOwnHalfFirstEarnsABonusAndBringsTheNextWave) {
    Contest contest = contestWith({{7, 6, "o"}});
    EXPECT_EQ(countOf(firstThrowsAt(contest, cellAt(7, 6)), Event::Kind::WaveWon), 1);
    run(contest, stepsInMs(500));
    EXPECT_EQ(contest.match().points(Seat::First), kPointsPerPop + Contest::kPointsPerWave);
    EXPECT_EQ(contest.court().air().balloons.size(), 2U);
    run(contest, stepsInSeconds(20));
    EXPECT_EQ(contest.result().winner(), 0);
}

TEST(BalloonContest, WaterDazesAndCostsNoLife) {
    Contest contest = contestWith({{3, 3, "o"}, {6, 9, "4"}});
    EXPECT_EQ(countOf(run(contest, stepsInMs(900)), Event::Kind::Dazed), 2);
    EXPECT_FALSE(contest.court().canThrow(Seat::First));
    run(contest, kDazedSteps);
    EXPECT_TRUE(contest.court().canThrow(Seat::First));
}

TEST(BalloonContest, TheComputerBeatsAnIdlePlayerInTwoGamesAndASaveInTheBreakGoesOnAlike) {
    Contest contest(1, true);
    while (!contest.inBreak())
        contest.step({});
    run(contest, stepsInSeconds(3));
    test::expectToContinueAlike(contest, Contest(2, true), {});
    run(contest, stepsInSeconds(91));
    EXPECT_EQ(contest.status().outcome, Outcome::Lost);
    EXPECT_EQ(contest.match().wins(Seat::Second), 2);
    EXPECT_EQ(contest.result().sides.size(), 1U);
}

} // namespace
} // namespace petka::bubbles
