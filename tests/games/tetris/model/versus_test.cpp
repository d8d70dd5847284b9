// The board of Versus and the stages, a match of two boards, and the sprint.
#include "games/tetris/model/computer.h"
#include "tests/support/stage_play.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

const BoardInput kDrop{SeatInput::press(Button::Action)};

/// A board whose first piece is an upright I, above a shaft so many rows deep.
Board boardWithShaft(int rows) {
    BoardRules rules;
    for (int y = kLowRows - rows; y < kLowRows; ++y)
        for (int x = 0; x < kNarrowColumns; ++x)
            rules.field.at({x, y}).special = x == 5 ? Block::Special::None : Block::Special::Rubbish;
    for (Seed seed = 0;; ++seed) {
        if (Board board(rules, seed); board.well().piece().shape == Shape::I) {
            board.step({SeatInput::press(Button::Up)});
            return board;
        }
    }
}

void waitOn(Board& board, int steps) {
    for (int step = 0; step < steps; ++step)
        board.step({});
}

TEST(TetrisBoard, TwoToFourRowsSendOneTwoOrFourAndFourEarnABonus) {
    for (const auto& [rows, sent, points] : {std::tuple{1, 0, 10}, {2, 1, 30}, {3, 2, 50}, {4, 4, 120}}) {
        Board board = boardWithShaft(rows);
        board.step(kDrop);
        EXPECT_EQ(board.tally().sent, sent);
        EXPECT_EQ(board.tally().points, points);
    }
}

TEST(TetrisBoard, AClearCancelsWaitingRubbishBeforeItSendsAny) {
    Board board = boardWithShaft(4);
    board.step({.rubbish = 3});
    EXPECT_EQ(board.waitingRows(), 3);
    board.step(kDrop);
    EXPECT_EQ(board.waitingRows(), 0);
    EXPECT_EQ(board.tally().sent, 1);
}

TEST(TetrisBoard, RubbishIsShownFirstAndThenComesInFourRowsAtATime) {
    Board board({}, 1);
    board.step({.rubbish = 6});
    board.step(kDrop);
    EXPECT_EQ(board.field().count(Block::Special::Rubbish), 0);
    waitOn(board, kRubbishWarningSteps);
    board.step(kDrop);
    EXPECT_EQ(board.field().count(Block::Special::Rubbish), 4 * (kNarrowColumns - 1));
    EXPECT_EQ(board.waitingRows(), 2);
}

TEST(TetrisBoard, EachClearRunningIsWorthMoreAndTheThirdSendsARow) {
    BoardRules rules{.field = Field(5, kLowRows),
                     .setOffers = std::vector(4, Offer{{Shape::I, Shape::O, Shape::T}})};
    for (int y = kLowRows - 3; y < kLowRows; ++y)
        rules.field.at({4, y}) = {Shape::O};
    Board board(rules, 1);
    for (const auto& [points, sent] : {std::pair{10, 0}, {30, 0}, {60, 1}}) {
        board.step(kDrop);
        EXPECT_EQ(board.tally().points, points);
        EXPECT_EQ(board.tally().sent, sent);
    }
    board.step(kDrop);
    EXPECT_EQ((std::array{board.tally().combo, board.tally().bestCombo, board.tally().combos}),
              (std::array{0, 3, 2}));
}

TEST(TetrisVersus, EachPlayerPlacesInOneWellAndPicksForTheOther) {
    Versus match(1, {});
    match.step({SeatInput::press(Button::Third), SeatInput::press(Button::Second)});
    const Offer left = match.board(0).offer();
    EXPECT_EQ(left.picked, 2);
    EXPECT_EQ(match.board(1).offer().picked, 1);
    match.step({{}, SeatInput::press(Button::Action)});
    EXPECT_EQ(match.board(0).well().piece().shape, left.shapes[2]);
    EXPECT_EQ(std::ranges::count(match.board(0).offer().shapes, left.shapes[2]), 0);
    EXPECT_EQ(match.board(1).tally().pieces, 0);
}

TEST(TetrisVersus, TheLastOneStandingWinsAndAMatchIsTheBestOfThree) {
    Versus match(1, {});
    const SeatInput drop = SeatInput::press(Button::Action);
    while (!match.status().over())
        match.step(match.game() == 1 ? Input(drop) : Input({}, drop));
    EXPECT_EQ((std::array{match.game(), match.wins(0), match.wins(1)}), (std::array{2, 1, 2}));
    EXPECT_EQ(match.status(0).outcome, Outcome::Lost);
    EXPECT_EQ(match.status(1).outcome, Outcome::Won);
}

TEST(TetrisVersus, AllRubbishThatIsSentArrives) {
    Versus match(2, {});
    Computer computer(2);
    while (match.sent(0) + match.sent(1) < 3 && !match.gameOver())
        match.step(computer.decide(match));
    match.step({});
    EXPECT_GE(match.board(0).tally().received + match.board(1).tally().received, 3);
    for (const int side : {0, 1})
        EXPECT_EQ(match.board(side).tally().received, match.board(1 - side).tally().sent);
}

TEST(TetrisSprint, PiecesComeInBagsOfSevenAsShownAhead) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Sprint sprint(seed);
        std::set<Shape> bag;
        for (int piece = 0; piece < 7; ++piece) {
            bag.insert(sprint.well().piece().shape);
            const Shape next = sprint.previews().front();
            sprint.step(SeatInput::press(Button::Action));
            EXPECT_EQ(sprint.well().piece().shape, next);
        }
        EXPECT_EQ(bag.size(), 7U);
    }
}

TEST(TetrisSprint, APieceCanBeHeldOnceUntilTheNextLocks) {
    Sprint sprint(1);
    const Shape first = sprint.well().piece().shape;
    const Shape second = sprint.previews().front();
    test::run(sprint, 2, SeatInput::press(Button::Hold));
    EXPECT_EQ(sprint.held(), first);
    EXPECT_EQ(sprint.well().piece().shape, second);
    sprint.step(SeatInput::press(Button::Action));
    sprint.step(SeatInput::press(Button::Hold));
    EXPECT_EQ(sprint.well().piece().shape, first);
}

TEST(TetrisSprint, FortyRowsWinAndTheDifferenceToTheBestRuns) {
    Sprint best(1);
    for (Computer computer(1); !best.status().over();)
        best.step(computer.decide(best));
    ASSERT_EQ(best.status().outcome, Outcome::Won);
    ASSERT_EQ(best.splits().size(), 40U);
    EXPECT_EQ(best.stepsBehind(best.splits()), 0);

    Sprint idle(1);
    EXPECT_FALSE(idle.stepsBehind(best.splits()));
    test::run(idle, best.splits().front() + 100);
    EXPECT_EQ(idle.stepsBehind(best.splits()), 100);
    EXPECT_FALSE(idle.stepsBehind({}));
}

} // namespace
} // namespace petka::tetris
