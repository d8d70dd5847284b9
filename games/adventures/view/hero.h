#pragma once

#include "common/paint/effects/jolt.h"
#include "games/adventures/model/fight/fight.h"
#include "games/adventures/view/art/people.h"

namespace petka::adventures {

/// Animates one student: the face, the walk, the weapon's recoil, and the upgrades that are worn.
class Hero {
public:
    Jolt& jolt() { return jolt_; }
    void fire() { sinceShot_ = 0; }
    /// Shows `mood` on the face for a moment.
    void feel(Mood mood, double seconds);
    void advance(double seconds);
    void paint(Canvas& canvas, const Fight& fight, int seat) const;

private:
    Mood mood(const Canvas& canvas, int seat) const;
    void paintUpright(Canvas& canvas, const Fight& fight, int seat) const;
    void paintWorn(Canvas& canvas, const Fight& fight, const Player& player, Boon::Worn where) const;

    Jolt jolt_;
    double seconds_ = 0;
    double sinceShot_ = 1;
    Mood feeling_ = Mood::Calm;
    double feelingSeconds_ = 0;
};

} // namespace petka::adventures
