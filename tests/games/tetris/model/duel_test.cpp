#include "games/tetris/model/computer.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

TEST(TetrisDuel, TheSecondGameHasTheSameOffersAndTheBetterScoreStands) {
    Round round(kDuel, 2);
    Computer computer(2);
    std::array<std::vector<std::array<Shape, kOffers>>, 2> offers;
    const auto note = [&](int game) {
        if (std::ssize(offers[game]) == round.board().pieces())
            offers[game].push_back(round.board().offer().shapes);
    };
    for (; !round.scoreToBeat();
         round.step(round.board().rows() < 2 ? computer.decide(round) : SeatInput::press(Button::Action))) {
        ASSERT_FALSE(round.status().over());
        note(0);
    }
    EXPECT_EQ(round.board().pieces(), 0);
    for (; !round.status().over(); round.step(SeatInput::press(Button::Action)))
        note(1);

    ASSERT_GT(offers[1].size(), 5U);
    offers[0].resize(offers[1].size());
    EXPECT_EQ(offers[0], offers[1]);
    EXPECT_EQ(round.board().status().score, 0);
    EXPECT_GE(round.status().score, 20);
    EXPECT_EQ(round.scoreToBeat(), round.status().score);
}

} // namespace
} // namespace petka::tetris
