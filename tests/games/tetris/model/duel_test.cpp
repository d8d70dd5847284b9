#include "games/tetris/model/computer.h"

#include <gtest/gtest.h>

namespace petka::tetris {
namespace {

TEST(TetrisDuel, TheSecondGameHasTheSameOffersAndTheBetterScoreStands) {
    Match match(kDuel, 2);
    Computer computer(2);
    std::array<std::vector<std::array<Shape, kOffers>>, 2> offers;
    const auto note = [&](int game) {
        if (std::ssize(offers[game]) == match.game().pieces())
            offers[game].push_back(match.game().offer().shapes);
    };
    for (; !match.scoreToBeat();
         match.step(match.game().rows() < 2 ? computer.decide(match) : Input::press(Button::Action))) {
        ASSERT_FALSE(match.status().over());
        note(0);
    }
    EXPECT_EQ(match.game().pieces(), 0);
    for (; !match.status().over(); match.step(Input::press(Button::Action)))
        note(1);

    ASSERT_GT(offers[1].size(), 5U);
    offers[0].resize(offers[1].size());
    EXPECT_EQ(offers[0], offers[1]);
    EXPECT_EQ(match.game().status().score, 0);
    EXPECT_GE(match.status().score, 20);
    EXPECT_EQ(match.scoreToBeat(), match.status().score);
}

} // namespace
} // namespace petka::tetris
