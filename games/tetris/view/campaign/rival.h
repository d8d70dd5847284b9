#pragma once

#include "common/game/staging/impact.h"
#include "games/tetris/view/campaign/characters.h"

namespace petka::tetris {

/// A character beside the wells, who follows the player's piece with their eyes, gloats and panics.
class Rival {
public:
    /// `effects` has to outlive the rival.
    Rival(Character character, QPointF centre, Effects& effects);

    void gloat() { react(Mood::Smug); }
    void panic();
    /// Shows that the rival has lost for good.
    void fall() { act_.die(); }
    /// `own` is the rival's well and `players` the player's. Either may be null. `phase` is the number of
    /// wounds to show on the rival.
    void advance(double seconds, const Well* own, const Well* players, int phase);
    /// If `asComputer` is true, a monitor with a face stands in for the character.
    void paint(Canvas& canvas, bool asComputer = false) const;
    Entrance entrance() const { return entranceOf(act_); }
    QPointF centre() const { return act_.centre(); }

private:
    void react(Mood mood);

    Character character_;
    BossAct act_;
    Face face_;
    double seconds_ = 0;
    double reactionLeft_ = 0; ///< For so many more seconds `face_` keeps the mood of a reaction.
};

} // namespace petka::tetris
