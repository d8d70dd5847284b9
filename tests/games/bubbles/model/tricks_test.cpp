#include "games/bubbles/model/campaign/aiming.h"
#include "games/bubbles/model/tricks/trick_parts.h"
#include "games/bubbles/model/tricks/tricks.h"
#include "tests/games/bubbles/model/tour.h"
#include "tests/support/reloading.h"

#include <set>

namespace petka::bubbles {
namespace {

/// Throws from the solution's place, and waits until the throw has been judged.
Events throwTrick(Tricks& round, bool well) {
    const auto way = [&] { return round.solution().x - round.court().traveller().man.x; };
    while (abs(way()) > 1 || !round.court().canThrow())
        round.step(SeatInput{.move = {std::clamp<Fixed>(way(), -1, 1), 0}});
    const Vec shoulder = round.court().traveller().shoulder();
    Events events = round.step(SeatInput{
        .click = well ? clickToward(shoulder, round.solution().degreesFromLeft) : shoulder + Vec{0, 9}});
    while (countOf(events, Event::Kind::Solved) + countOf(events, Event::Kind::Retried) == 0)
        events = round.step({});
    return events;
}

Events awaitNextTrick(Tricks& round) {
    Events all;
    while (round.phase() != Tricks::Phase::Playing && !round.status().over())
        std::ranges::copy(round.step({}), std::back_inserter(all));
    return all;
}

TEST(TrickShots, EachIsClearedByItsSolutionWithAPersonsErrorAndLaterOnesLeaveLessRoom) {
    std::set<std::string> texts;
    std::array<int, kTricksPerRound> windows{};
    Random errors(1);
    for (Seed seed = 1; seed <= 2; ++seed) {
        for (int index = 0; index < kTricksPerRound; ++index) {
            const Trick trick = makeTrick(seed, index);
            texts.insert(trick.text);
            windows[index] += trick.solution.windowDegrees;
            EXPECT_TRUE(clears(readPlan(trick.text), trick.solution.x + errors.between(-3, 3),
                               trick.solution.degreesFromLeft + Fixed::ratio(errors.between(-13, 13), 10)))
                << trick.text;
        }
    }
    EXPECT_EQ(texts.size(), 2U * kTricksPerRound);
    EXPECT_GT(windows.front(), windows[4]);
    EXPECT_GT(windows[4], windows.back());
    EXPECT_EQ(makeTrick(1, 0).text, makeTrick(1, 0).text);
}

TEST(TrickShots, OnePopInTheMiddleClearsEveryFigure) {
    for (const TrickPart& figure : builtInTrickParts().figures) {
        std::string picture;
        for (std::string row : figure.rows) {
            std::ranges::replace_if(
                row, [](char cell) { return TrickParts::kHueLetters.find(cell) != std::string_view::npos; },
                'o');
            picture += std::string(kColumns / 2 - figure.width() / 2, '.') + row + '\n';
        }
        EXPECT_TRUE(
            clears(readPlan("town: ohrid\ndarts: 1\nwave: still\n.\n" + picture), kTourAir.centre().x, 90))
            << figure.name;
    }
}

TEST(TrickShots, AFaultyPartIsRefusedWithItsLine) {
    for (const auto& [text, line] : {std::pair{"gate: wall\n|", 1},
                                     {"\nfigure: dot 1", 2},
                                     {"figure: dot 1\no\noo", 3},
                                     {"door: red 1\no", 1}}) {
        try {
            parseTrickParts(text);
            ADD_FAILURE() << text;
        } catch (const StageError& error) {
            EXPECT_EQ(error.line(), line) << text;
        }
    }
}

TEST(TrickShots, APerfectThrowIsFreeAndAMissCostsADartAndSetsTheBalloonsUpAgain) {
    Tricks round(1);
    throwTrick(round, true);
    EXPECT_EQ(round.darts(), Tricks::kPurse);
    awaitNextTrick(round);
    const int score = round.status().score;
    const int balloons = round.court().air().targets();
    EXPECT_EQ(countOf(throwTrick(round, false), Event::Kind::Retried), 1);
    EXPECT_EQ(round.court().air().targets(), balloons);
    EXPECT_EQ(round.status().score, score);
    test::expectToContinueAlike(round, Tricks(2), holding({Button::Left}));
    throwTrick(round, true);
    EXPECT_EQ(round.darts(), Tricks::kPurse - 2);
    EXPECT_EQ(round.endings(), (std::vector{Tricks::Ending::Perfect, Tricks::Ending::Solved}));
}

TEST(TrickShots, GivingUpNeedsAMissFirstShowsTheThrowAndEarnsNothing) {
    Tricks round(3);
    round.step(SeatInput::press(kGiveUpButton));
    EXPECT_EQ(round.phase(), Tricks::Phase::Playing);
    throwTrick(round, false);
    const int balloons = round.court().air().targets();
    round.step(SeatInput::press(kGiveUpButton));
    EXPECT_EQ(countOf(awaitNextTrick(round), Event::Kind::Popped), balloons);
    EXPECT_EQ(round.darts(), Tricks::kPurse - 1 - Tricks::kDartsToGiveUp);
    EXPECT_EQ(round.status().score, 0);
    EXPECT_EQ(round.index(), 1);
}

TEST(TrickShots, GivingUpOnEveryOneLosesTheRound) {
    Tricks round(4);
    while (!round.status().over()) {
        throwTrick(round, false);
        round.step(SeatInput::press(kGiveUpButton));
        awaitNextTrick(round);
    }
    EXPECT_EQ(round.status().outcome, Outcome::Lost);
    EXPECT_EQ(round.endings().size(), 5U);
}

} // namespace
} // namespace petka::bubbles
