#include "common/core/stage/stage_reader.h"
#include "games/tetris/model/game.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

constexpr Aids kSturdyOne{.sturdy = 1};

Events pressOn(Board& board, Button button, const Aids& aids) {
    return board.step({.keys = SeatInput::press(button), .aids = aids});
}

TEST(TetrisAids, APieceTakenBackFallsAgainAndTheSamePiecesFollow) {
    Board board({}, 5);
    const Shape first = board.well().piece().shape;
    pressOn(board, Button::Action, kSturdyOne);
    const Board afterDrop = board;
    EXPECT_EQ(test::countOf(pressOn(board, Button::Undo, kSturdyOne), Event::Kind::TakenBack), 1);
    EXPECT_EQ(board.field().top(), kLowRows);
    EXPECT_GT(afterDrop.tallest(), 0);
    EXPECT_EQ(board.tallest(), 0);
    EXPECT_EQ(board.well().piece(), board.field().appearing(first));
    EXPECT_EQ(board.tally().pieces + board.well().counts().pieces(), 0);
    pressOn(board, Button::Action, kSturdyOne);
    EXPECT_EQ(board.field(), afterDrop.field());
    EXPECT_EQ(board.well().piece(), afterDrop.well().piece());
    EXPECT_EQ(board.offer(), afterDrop.offer());
}

TEST(TetrisAids, EachStepOfSturdyTakesBackThreePiecesAndNeverTwoInARow) {
    for (const int sturdy : {0, 1, 3}) {
        Board board({}, 5);
        int taken = 0;
        for (int attempt = 0; attempt < 10 && board.tally().pieces == 0; ++attempt)
            for (const Button button : {Button::Action, Button::Undo, Button::Undo})
                taken += test::countOf(pressOn(board, button, {.sturdy = sturdy}), Event::Kind::TakenBack);
        EXPECT_EQ(taken, 3 * sturdy);
    }
}

TEST(TetrisAids, APieceUnderWhichRubbishHasRisenStays) {
    Board board({}, 5);
    board.step({.rubbish = 1});
    while (board.dueRows() == 0)
        board.step({});
    pressOn(board, Button::Action, kSturdyOne);
    EXPECT_FALSE(board.well().canTakeBack(kSturdyOne));
}

TEST(TetrisAids, SturdyLengthensTheLockDelay) {
    const auto stepsToLock = [](int sturdy) {
        Board board({}, 5);
        while (board.tally().pieces == 0)
            board.step({.keys = test::holding({Button::Down}), .aids = {.sturdy = sturdy}});
        return board.steps();
    };
    EXPECT_EQ(stepsToLock(2) - stepsToLock(0), kLockSteps);
}

TEST(TetrisAids, WithASteadyHandADoublePressDropsOnePiece) {
    constexpr Aids kSteady{.steadyHand = true};
    Board board({}, 5);
    for (int step = 0; step < kSteadyDropSteps; ++step)
        board.step({});
    pressOn(board, Button::Action, kSteady);
    pressOn(board, Button::Action, kSteady);
    EXPECT_EQ(board.tally().pieces, 1);
}

TEST(TetrisAids, InAMatchForTwoEachWellHasItsOwnPace) {
    Versus match(1, {});
    match.setAids({Aids{.pacePercent = 50}, Aids{}});
    const int top = match.board(0).well().piece().corner.y;
    test::run(match, stepsInSeconds(4));
    EXPECT_EQ(match.pacePercent(), 100);
    EXPECT_EQ(match.board(0).well().piece().corner.y - top, 4);
    EXPECT_EQ(match.board(1).well().piece().corner.y - top, 8);
}

TEST(TetrisAids, InADuelTheAidsFollowWhoeverPlacesAndTheSlowerPaceHolds) {
    Round duel(kDuel, 1);
    duel.setAids({Aids{.pacePercent = 70, .sturdy = 2}, Aids{}});
    EXPECT_EQ(duel.pacePercent(), 70);
    EXPECT_EQ(duel.placersAids(), Aids{});
    while (!duel.scoreToBeat())
        duel.step(SeatInput::press(Button::Action));
    EXPECT_EQ(duel.placersAids(), Aids{.sturdy = 2});
}

TEST(TetrisAids, OnTwoComputersEachSideFollowsTheOthersAids) {
    for (const Mode& mode : {kDuo, kVersusTwo}) {
        LinkedRound host(mode, 1, 0, 1);
        LinkedRound guest(mode, 1, 1, 1);
        guest.setAids(kAllAids);
        int takenBack = 0;
        for (int step = 1; step <= stepsInSeconds(8); ++step) {
            const Button button = step % 300 == 0 ? Button::Undo : Button::Action;
            guest.step(step % 100 == 0 ? SeatInput::press(button) : SeatInput{});
            for (const message::Message& sent : guest.takeOutgoing())
                host.receive(std::get<message::Steps>(sent));
            takenBack += test::countOf(host.step({}), Event::Kind::TakenBack);
        }
        EXPECT_EQ(takenBack, 6);
        EXPECT_EQ(host.sharedWellAided(), !host.isContest());
        EXPECT_FALSE(host.drifted() || host.refusedInput());
    }
}

TEST(TetrisAids, WithNoHurryAStageOutlastsItsClock) {
    Stage stage;
    stage.body = splitLines("task: rows 10\nseconds: 1\npicker: you\nmap:\n..........\n");
    for (const bool noHurry : {false, true}) {
        StageRound round(stage, 1);
        round.setAids({Aids{.noHurry = noHurry}});
        test::run(round, stepsInSeconds(2));
        EXPECT_EQ(round.status().over(), !noHurry);
    }
}

} // namespace
} // namespace petka::tetris
