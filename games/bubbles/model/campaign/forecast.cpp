#include "games/bubbles/model/campaign/forecast.h"

namespace petka::bubbles {

Vec Forecast::Track::positionAt(int steps) const {
    const int tick = std::min(steps / kTickSteps, kTicks - 2);
    return positions[tick] +
           (positions[tick + 1] - positions[tick]) * (steps - tick * kTickSteps) / kTickSteps;
}

Forecast::Forecast(const Air& air, int ageSteps, int judgedSteps) : terrain(air.terrain) {
    const int ageTicks = ageSteps / kTickSteps;
    // The forecast holds the cabins still, at the positions that they will have midway through a throw.
    terrain.advance(ageSteps + kTicks * kTickSteps / 4);
    balloons.reserve(air.balloons.size());
    for (const TourBalloon& balloon : air.balloons)
        if (balloon.arrivalSteps <= kArrivalSteps && !balloon.lit()) // Later balloons are not visible yet.
            followBalloon(balloon, ageTicks, judgedSteps);
    for (const Missile& missile : air.missiles)
        if (!missile.hanging && !missile.returned)
            followMissile(missile, ageTicks, judgedSteps);
    if (air.boss)
        followBoss(*air.boss, ageTicks, judgedSteps);
}

void Forecast::followBalloon(TourBalloon balloon, int ageTicks, int judgedSteps) {
    for (int tick = 0; tick < ageTicks; ++tick)
        balloon.advance(terrain, judgedSteps);
    BalloonTrack& track = balloons.emplace_back(BalloonTrack{{balloon.radius(), {}}, balloon});
    int harmlessTicks = 0;
    for (int tick = 0; tick < kTicks; ++tick) {
        track.positions[tick] = balloon.centre;
        if (!balloon.present() || balloon.faded()) {
            if (track.from == tick)
                track.from = tick + 1;
            else
                track.until = std::min(track.until, tick);
        }
        harmlessTicks += balloon.hurts() ? 0 : 1;
        balloon.advance(terrain, judgedSteps);
    }
    if (harmlessTicks < kTicks)
        dangers.push_back({track.radius, track.positions, harmlessTicks});
}

void Forecast::followMissile(Missile missile, int ageTicks, int judgedSteps) {
    Track track{missile.radius(), {}, 0, 0};
    int ticksBeforeReturn = 0;
    for (int tick = -ageTicks; tick < kTicks; ++tick) {
        if (tick >= 0) {
            track.positions[tick] = missile.centre;
            track.from += missile.flying() ? 0 : 1;
            ticksBeforeReturn += missile.returnable() ? 0 : 1;
            track.until = tick + 1;
        }
        // The missile moves in two halves, or it could pass through a ledge.
        if (!missile.advance(terrain, judgedSteps / 2) || !missile.advance(terrain, (judgedSteps + 1) / 2))
            break;
    }
    dangers.push_back(track);
    track.from = ticksBeforeReturn;
    if (track.from < track.until)
        weakPoints.push_back(track);
}

// A boss moves smoothly, so a straight line through two of its positions is accurate enough.
void Forecast::followBoss(Boss boss, int ageTicks, int judgedSteps) {
    constexpr int kTicksApart = 10;
    boss.move(ageTicks * judgedSteps);
    const BossShape now = boss.shape();
    boss.move(kTicksApart * judgedSteps);
    const BossShape later = boss.shape();
    const auto follow = [](const Part& first, const Part& second) {
        Track track{first.radius, {}};
        for (int tick = 0; tick < kTicks; ++tick)
            track.positions[tick] = first.centre + (second.centre - first.centre) * tick / kTicksApart;
        return track;
    };
    // If the weak points come or go meanwhile, the boss is taken to stand still.
    const bool alike = now.weakPoints.size() == later.weakPoints.size();
    const BossShape& next = alike ? later : now;
    for (std::size_t part = 0; part < now.hull.size(); ++part)
        hull.push_back(follow(now.hull[part], next.hull[part]));
    for (std::size_t part = 0; part < now.weakPoints.size(); ++part)
        weakPoints.push_back(follow(now.weakPoints[part], next.weakPoints[part]));
    bossFearsBombs = boss.kind->answerBlast != nullptr;
}

} // namespace petka::bubbles
