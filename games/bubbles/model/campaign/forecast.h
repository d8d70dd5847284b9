#pragma once

#include "games/bubbles/model/court/air.h"

namespace petka::bubbles {

/// Predicts a stage's next kTicks * kTickSteps steps: with bounces, but no pops, dodges or new attacks.
class Forecast {
public:
    static constexpr int kTickSteps = stepsInMs(50);
    static constexpr int kTicks = 26;

    struct Track {
        Fixed radius;
        /// The object's centre now, and after each further kTickSteps (one tick).
        std::array<Vec, kTicks> positions;
        /// The object is in play from tick `from` up to, but not including, tick `until`.
        int from = 0;
        int until = kTicks;

        bool inPlayAt(int tick) const { return tick >= from && tick < until; }
        Vec positionAt(int steps) const;
    };

    struct BalloonTrack : Track {
        TourBalloon balloon; ///< The balloon's predicted state at tick 0.
    };

    /// `air` is a snapshot that is `ageSteps` old. Each tick of the forecast moves objects by `judgedSteps`
    /// steps: pass kTickSteps for their true speed, or another value to model a player who misjudges it.
    Forecast(const Air& air, int ageSteps, int judgedSteps);

    Terrain terrain;
    std::vector<BalloonTrack> balloons;
    /// The paths of what can hurt the player: water balloons and missiles.
    std::vector<Track> dangers;
    std::vector<Track> hull;
    /// The paths of what has to be hit to beat a boss, other than balloons.
    std::vector<Track> weakPoints;
    bool bossFearsBombs = false;

private:
    void followBalloon(TourBalloon balloon, int ageTicks, int judgedSteps);
    void followMissile(Missile missile, int ageTicks, int judgedSteps);
    void followBoss(Boss boss, int ageTicks, int judgedSteps);
};

} // namespace petka::bubbles
