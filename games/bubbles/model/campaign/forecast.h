#pragma once

#include "games/bubbles/model/campaign/stage_round.h"

namespace petka::bubbles {

/// What a player expects of the next second or so, from one picture of a stage. It foresees bounces, but no
/// pops, no leaps and no new attacks.
class Forecast {
public:
    static constexpr int kTickSteps = stepsInMs(50);
    static constexpr int kTicks = 26;

    /// Something round that moves.
    struct Track {
        Fixed radius;
        /// At each tick from now.
        std::array<Vec, kTicks> places;
        /// It is in play from the first of these ticks until before the second.
        int from = 0;
        int until = kTicks;

        bool inPlayAt(int tick) const { return tick >= from && tick < until; }
        Vec placeAt(int steps) const;
    };

    struct BalloonTrack : Track {
        TourBalloon balloon; ///< as it is by now
    };

    /// The picture is `ageSteps` old. In each tick things are expected to move for `judgedSteps`, which is a
    /// little off kTickSteps for someone who misjudges their speed.
    Forecast(const Air& air, int ageSteps, int judgedSteps);

    Terrain terrain;
    std::vector<BalloonTrack> balloons;
    /// Water balloons while they hurt, and missiles.
    std::vector<Track> dangers;
    std::vector<Track> hull;
    std::optional<Track> weakPoint;

private:
    void followBalloon(TourBalloon balloon, int ageTicks, int judgedSteps);
    void followMissile(Missile missile, int ageTicks, int judgedSteps);
    void followBoss(Boss boss, int ageTicks, int judgedSteps);
};

} // namespace petka::bubbles
