#pragma once

#include "games/bubbles/model/court/boss.h"
#include "games/bubbles/model/court/gift.h"
#include "games/bubbles/model/court/tour_balloon.h"

namespace petka::bubbles {

/// The obstacles on a Court, and everything that moves on it except the players' characters.
struct Air {
    Terrain terrain;
    /// The balloons are in drawing order, so the last is on top.
    std::vector<TourBalloon> balloons;
    std::vector<TourDart> darts;
    std::vector<Missile> missiles;
    std::vector<Gift> gifts;
    std::optional<Boss> boss;
    int balloonsMade = 0;

    int targets() const { return static_cast<int>(std::ranges::count_if(balloons, &TourBalloon::isTarget)); }
    /// Whether the last throw has played out: nothing flies, no fuse burns, and no balloon is arriving.
    bool settled() const;

    /// Gives the balloon its number, and puts it on top.
    void add(TourBalloon balloon);
    /// Makes `balloon` pop after at least `leastSteps`, and after every balloon that is lit already, so that
    /// a chain is seen link by link. Returns false if the balloon is lit already, or is not in play yet.
    bool light(TourBalloon& balloon, int leastSteps, int throwNumber);

    void fields(Fields saved);
};

} // namespace petka::bubbles
