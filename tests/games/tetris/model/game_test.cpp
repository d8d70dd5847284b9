#include "games/tetris/model/computer.h"
#include "games/tetris/model/game.h"
#include "games/tetris/model/search.h"
#include "tests/games/tetris/model/picking.h"
#include "tests/support/lasting.h"
#include "tests/support/random_input.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

void wait(OriginalBoard& game, int steps, Buttons held = {}) {
    for (int step = 0; step < steps; ++step)
        game.step(SeatInput{.held = held});
}

OriginalBoard startingWith(Shape shape, const Field& field = {}) {
    for (Seed seed = 0;; ++seed)
        if (OriginalBoard game(kDuo, seed, field); game.piece().shape == shape)
            return game;
}

OriginalBoard landed() {
    OriginalBoard game = startingWith(Shape::O);
    while (game.piece() != game.field().landing(game.piece()))
        game.step(SeatInput{.held = {Button::Down}});
    return game;
}

int filledCells(const Field& field) {
    int count = 0;
    for (int y = 0; y < kRows; ++y)
        for (int x = 0; x < kColumns; ++x)
            count += field.at({x, y}).filled() ? 1 : 0;
    return count;
}

TEST(TetrisGame, OneToFourRowsScoreInTheStepOfTheDrop) {
    for (const auto& [rows, score] : {std::pair{1, 10}, {2, 30}, {3, 50}, {4, 80}}) {
        Field field;
        for (int y = kRows - rows; y < kRows; ++y)
            for (int x = 0; x < kColumns; ++x)
                field.at({x, y}) = x == 6 ? Block{} : Block{Shape::O};
        OriginalBoard game = startingWith(Shape::I, field);
        game.step(SeatInput::press(Button::Up));
        game.step(SeatInput::press(Button::Action));
        EXPECT_EQ(game.status().score, score);
        EXPECT_EQ(filledCells(game.field()), 4 - rows);
    }
}

TEST(TetrisGame, SpeedFollowsTheLevel) {
    EXPECT_EQ(fallMicros(1), 470'000);
    EXPECT_EQ(fallMicros(14), 80'000);
    EXPECT_NEAR(fallMicros(16), 80'000 / 1.21, 2);
    OriginalBoard game(kSolo, 1);
    wait(game, stepsInSeconds(5) - 1);
    EXPECT_EQ(game.piece().corner.y, 9);
    wait(game, 1);
    EXPECT_EQ(game.piece().corner.y, 10);
    game.step(SeatInput::press(Button::Down));
    wait(game, stepsInMs(150), {Button::Down});
    EXPECT_EQ(game.piece().corner.y, 16);
}

TEST(TetrisGame, APieceLocksAfterHalfASecondAndFifteenResetsAtMost) {
    OriginalBoard still = landed();
    wait(still, stepsInMs(500) - 2);
    EXPECT_EQ(still.pieces(), 0);
    wait(still, 1);
    EXPECT_EQ(still.pieces(), 1);

    OriginalBoard restless = landed();
    int moves = 0;
    for (wait(restless, stepsInMs(400)); restless.pieces() == 0; wait(restless, stepsInMs(400)))
        restless.step(SeatInput::press(++moves % 2 == 0 ? Button::Left : Button::Right));
    EXPECT_EQ(moves, 16) << "fifteen resets, and one move that bought no time";
}

TEST(TetrisGame, KeysRepeatAndTheLastDirectionWins) {
    OriginalBoard game = startingWith(Shape::O);
    game.step(SeatInput::press(Button::Left));
    wait(game, stepsInMs(170) - 1, {Button::Left});
    EXPECT_EQ(game.piece().corner.x, 4);
    wait(game, 1 + stepsInMs(40), {Button::Left});
    EXPECT_EQ(game.piece().corner.x, 2);
    game.step(SeatInput{.held = {Button::Left, Button::Right}, .pressed = {Button::Right}});
    wait(game, stepsInMs(170), {Button::Left, Button::Right});
    EXPECT_EQ(game.piece().corner.x, 4);
    wait(game, 1, {Button::Left});
    EXPECT_EQ(game.piece().corner.x, 3);
}

TEST(TetrisGame, WithNoPickAnyOfTheThreeMayCome) {
    std::set<std::ptrdiff_t> taken;
    for (Seed seed = 0; seed < 30; ++seed) {
        OriginalBoard game(kDuo, seed);
        const Offer offer = game.offer();
        game.step(SeatInput::press(Button::Action));
        taken.insert(std::ranges::find(offer.shapes, game.piece().shape) - offer.shapes.begin());
    }
    EXPECT_EQ(taken, (std::set<std::ptrdiff_t>{0, 1, 2}));
}

void expectInvariants(const OriginalBoard& game) {
    ASSERT_NE(game.field().fits(game.piece()), game.status().over());
    ASSERT_EQ(filledCells(game.field()), 4 * game.pieces() - kColumns * game.rows());
    ASSERT_EQ(std::set(game.offer().shapes.begin(), game.offer().shapes.end()).size(), 3U);
}

TEST(TetrisGame, RandomPlayKeepsEveryInvariantAndRepeats) {
    for (Seed seed = 0; seed < 40; ++seed) {
        OriginalBoard game(kDuo, seed);
        OriginalBoard twin(kDuo, seed);
        test::RandomInput player(seed, {});
        while (!game.status().over() && !HasFailure()) {
            const Input input = player.next();
            const OriginalBoard before = game;
            game.step(input);
            twin.step(input);
            expectInvariants(game);
            const std::optional<int> picked = before.offer().picked;
            if (game.pieces() > before.pieces() && picked &&
                (input[kPlacerSeat].pressed.empty() || input[kPlacerSeat].pressed.has(Button::Action))) {
                EXPECT_EQ(game.piece().shape, before.offer().shapes[*picked]);
            }
        }
        EXPECT_EQ(game.field(), twin.field());
    }
}

TEST(TetrisComputer, AKindPickerGivesTheLongPieceForAWellAndAHostileOneWithholdsIt) {
    Field field;
    for (int y = kRows - 4; y < kRows; ++y)
        for (int x = 1; x < kColumns; ++x)
            field.at({x, y}) = {Shape::O};
    const Offer offer{{Shape::S, Shape::I, Shape::O}};
    EXPECT_EQ(choosePick(field, offer, Picker::Kind, {}), 1);
    EXPECT_EQ(choosePick(field, offer, Picker::Hostile, {}), 0);
    EXPECT_NE(choosePick(field, offer, Picker::Kind, Shape::I), 1);
}

TEST(TetrisComputer, APickerDecidesAtOnceAndNeverThriceAlikeAndThePlacerKeepsItsPace) {
    Round round(kHostile, 1);
    Computer computer(1);
    std::vector<Shape> came;
    int lastKey = -human::kKeySteps;
    for (int step = 0; step < stepsInSeconds(90) && !round.status().over(); ++step) {
        const Input input = computer.decide(round);
        if (!input[kPlacerSeat].pressed.empty()) {
            ASSERT_GE(step - std::exchange(lastKey, step), 30);
        }
        round.step(input);
        ASSERT_TRUE(round.board().offer().picked);
        if (round.board().pieceSteps() == 0)
            came.push_back(round.board().piece().shape);
    }
    ASSERT_GT(came.size(), 50U);
    for (const Shape shape : kShapes)
        EXPECT_TRUE(std::ranges::search_n(came, 3, shape).empty());
}

TEST(TetrisComputer, ThePlacerWaitsUpToThreeSecondsForAPickAndTakesNoOrders) {
    Round round(kPick, 1);
    while (round.board().pieces() == 0)
        round.step(SeatInput::press(Button::Action));
    EXPECT_NEAR(round.status().steps, stepsInSeconds(3), human::kKeySteps);
    while (round.board().pieces() == 1)
        round.step({{}, SeatInput::press(Button::Second)});
    EXPECT_LT(round.status().steps, stepsInSeconds(5));
}

// A few seeds keep this quick; docs/performance.md has the figures for a hundred.
TEST(TetrisBalance, TheComputerPlaysWellAndAnIdlePlayerLoses) {
    const auto play = [](const Mode& mode, SimulatedPlayer seat) {
        int total = 0;
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Status status = test::simulateMode<Game>(mode.id, seed, seat, stepsInSeconds(600));
            EXPECT_TRUE(seat == SimulatedPlayer::Computer || status.outcome == Outcome::Lost);
            total += status.score;
        }
        return total / 3;
    };
    const int hostile = play(kHostile, SimulatedPlayer::Computer);
    EXPECT_GE(play(kSolo, SimulatedPlayer::Computer), 1000);
    EXPECT_GE(hostile, 250);
    EXPECT_LT(hostile, play(kKind, SimulatedPlayer::Computer));
    EXPECT_EQ(play(kDuo, SimulatedPlayer::Idle), 0);
}

// `petka_picking` plays every preference over 200 seeds.
TEST(TetrisBalance, ReadingTheWellBuriesTheComputerSoonerThanAlwaysPickingSOrZ) {
    using enum Shape;
    const int reading = buryOver(8, {}, 100'000).pieces;
    EXPECT_LT(buryOver(8, Preference{S, Z, O, T, L, J, I}, reading).games, 6);
}

TEST(TetrisGame, InPickAPieceJustGivenStaysOutOfTheNextTwoOffers) {
    Round round(kPick, 3);
    std::vector<Shape> given{round.board().piece().shape};
    while (round.board().pieces() < 30) {
        round.step({{}, SeatInput::press(Button::First)});
        if (round.board().pieces() == std::ssize(given))
            given.push_back(round.board().piece().shape);
        for (const Shape recent : std::span(given).last(std::min<std::size_t>(2, given.size())))
            ASSERT_EQ(std::ranges::count(round.board().offer().shapes, recent), 0);
    }
}

TEST(TetrisGame, SoloMarksItsNextPieceAtOnce) {
    for (OriginalBoard game(kSolo, 4); !game.status().over();) {
        const Offer offer = game.offer();
        ASSERT_TRUE(offer.picked);
        game.step(SeatInput::press(Button::Action));
        EXPECT_EQ(game.piece().shape, offer.shapes[offer.picked.value_or(0)]);
    }
}

TEST(Tetris, EachSeatDoesOnlyItsOwnPart) {
    OriginalBoard game(kDuo, 1);
    game.step({SeatInput::press(Button::First), SeatInput::press(Button::Action)});
    EXPECT_FALSE(game.offer().picked);
    EXPECT_EQ(game.pieces(), 0);
}

} // namespace
} // namespace petka::tetris
