#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/canvas.h"
#include "games/tetris/view/controls.h"
#include "games/tetris/view/play/layout.h"

namespace petka::tetris {

/// What the picture of a round needs besides the round itself.
struct Look {
    bool grid = true;
    bool shadow = true;
    bool autoplay = false;
    std::array<QString, 2> players{}; ///< the names of Player 1 and Player 2
    const StageInfo* stage = nullptr;
    std::vector<int> bestSplits{}; ///< of the player's best sprint
};

struct Scene {
    const Game& play;
    const Layout& layout;
    const Look& look;
    const KeyMap& keys;

    /// A pick that is on its way to the other computer shows at once.
    Offer asPicked(Offer offer) const {
        if (play.linked() != nullptr && play.linked()->pickOnItsWay())
            offer.picked = play.linked()->pickOnItsWay();
        return offer;
    }
};

void paintOriginal(Canvas& canvas, const Scene& scene, const Round& round);
void paintMatch(Canvas& canvas, const Scene& scene, const Versus& match);
void paintStage(Canvas& canvas, const Scene& scene, const StageRound& round);
void paintSprint(Canvas& canvas, const Scene& scene, const Sprint& sprint);

} // namespace petka::tetris
