#include "games/bubbles/model/marathon.h"
#include "tests/games/bubbles/model/tour.h"
#include "tests/support/reloading.h"

namespace petka::bubbles {
namespace {

Input secondThrowsAt(Vec at) {
    return {SeatInput(), SeatInput{.click = at}};
}

/// The second player stands below column 11, and can be hurt.
StageRound pairWith(std::initializer_list<Drawn> cells, const std::string& settings = "seconds: 100") {
    StageRound round = roundWith(cells, settings);
    round.step(secondThrowsAt({}));
    run(round, kSafeAfterHurtSteps);
    return round;
}

TEST(TwoThrowers, AThrowJoinsWithoutADartAndIdlenessLeaves) {
    StageRound round = roundWith({{3, 3, "ooo"}});
    const Events joining = round.step(secondThrowsAt({}));
    EXPECT_EQ(countOf(joining, Event::Kind::Joined), 1);
    EXPECT_TRUE(round.air().darts.empty());
    EXPECT_EQ(
        countOf(run(round, Partner::kIdleSteps, {SeatInput(), holding({Button::Left})}), Event::Kind::Left),
        0);
    EXPECT_EQ(countOf(run(round, Partner::kIdleSteps), Event::Kind::Left), 1);
    EXPECT_EQ(round.court().seats().size(), 1U);
}

TEST(TwoThrowers, LivesAreSharedButSpareLivesAreOnesOwn) {
    StageRound round = pairWith({{11, 5, "f.f"}, {3, 3, "oo"}});
    round.setAids({Aids{}, Aids{.sturdy = 1}});
    round.step(secondThrowsAt(cellAt(11, 5)));
    run(round, stepsInSeconds(1));
    EXPECT_EQ(round.lives(), 3);
    EXPECT_EQ(round.court().spareLives(Seat::Second), 1);
    throwUp(round);
    EXPECT_EQ(round.lives(), 2);
    EXPECT_EQ(round.court().spareLives(Seat::Second), 1);
}

TEST(TwoThrowers, LeavingAndJoiningAgainRefillsNoSpareLife) {
    StageRound round = pairWith({{11, 5, "f"}, {3, 3, "oo"}});
    round.setAids({Aids{}, Aids{.sturdy = 1}});
    round.step(secondThrowsAt(cellAt(11, 5)));
    ASSERT_EQ(countOf(run(round, Partner::kIdleSteps), Event::Kind::Left), 1);
    round.step(secondThrowsAt({}));
    EXPECT_EQ(round.court().spareLives(Seat::Second), 1);
}

TEST(TwoThrowers, APartnersPaceCountsOnlyWhileTheyPlay) {
    StageRound round = roundWith({});
    round.setAids({Aids{}, kAllAids});
    EXPECT_EQ(round.pacePercent(), 100);
    round.step(secondThrowsAt({}));
    EXPECT_EQ(round.pacePercent(), Aids::kSlowestPercent);
}

TEST(TwoThrowers, APopDuringTheOthersChainCountsDouble) {
    StageRound round = pairWith({{13, 7, "o"}, {13, 6, "o"}, {11, 4, "o"}, {3, 3, "oo"}});
    round.step({SeatInput{.click = cellAt(13, 6)}, SeatInput{.click = cellAt(11, 4)}});
    run(round, stepsInSeconds(1));
    EXPECT_EQ(round.status().score, 10 + 12 + 2 * 10);
}

TEST(TwoThrowers, ATrickShotGoesByTurns) {
    StageRound round = pairWith({}, "darts: 4");
    EXPECT_EQ(countOf(round.step(secondThrowsAt({500, 0})), Event::Kind::Shot), 0);
    throwAt(round, {700, 0});
    EXPECT_FALSE(round.court().canThrow(Seat::First));
    EXPECT_EQ(countOf(round.step(secondThrowsAt({500, 0})), Event::Kind::Shot), 1);
}

TEST(TwoThrowers, EachHasAQuiverOfTheirOwnInTheMarathonAndBothAreSaved) {
    Marathon round(kMarathon, 1);
    run(round, 3, secondThrowsAt({0, 400}));
    EXPECT_EQ(round.quiver(Seat::First).darts(), Quiver::kDarts);
    EXPECT_EQ(round.quiver(Seat::Second).darts(), Quiver::kDarts - 2);
    test::expectToContinueAlike(round, Marathon(kMarathon, 2), secondThrowsAt({300, 0}));
}

} // namespace
} // namespace petka::bubbles
