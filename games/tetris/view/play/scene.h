#pragma once

#include "common/game/info/campaign.h"
#include "common/paint/canvas.h"
#include "games/tetris/model/game.h"
#include "games/tetris/view/controls.h"
#include "games/tetris/view/play/layout.h"

namespace petka::tetris {

/// The settings and names that the picture of a round needs.
struct Look {
    bool grid = true;
    bool shadow = true;
    bool computerPlays = false;
    bool replayed = false; ///< If true, `computerPlays` is too, but the roles bear the names of `players`.
    std::array<QString, 2> players{}; ///< The names of Player 1 (a network game's host) and Player 2.
    const StageInfo* stage = nullptr; ///< Null outside the campaign.
    std::vector<int> bestSplits{};    ///< The step at which the player's best sprint cleared each row.
    const Well* rivalsWell = nullptr; ///< In a sprint against a replay, the rival's well at the same time.
};

/// Everything that the painting of a round needs, besides the model that is painted.
struct Scene {
    const Look& look;
    const KeyMap& keys;
    Layout layout{};
    const StageRound* stage = nullptr;   ///< Null outside the campaign.
    const LinkedRound* linked = nullptr; ///< Null unless this is a network game.
    Skin skin = Skin::Arcade;

    /// Returns `offer` with any pick that the local player has sent, so that it shows without network delay.
    Offer asPicked(Offer offer) const {
        if (linked != nullptr && linked->pickOnItsWay())
            offer.picked = linked->pickOnItsWay();
        return offer;
    }
};

} // namespace petka::tetris
