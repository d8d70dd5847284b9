#pragma once

#include "common/core/streak.h"
#include "games/bubbles/model/dart.h"
#include "games/bubbles/model/park.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

/// One round of `marathon`, in which the player throws darts at endless waves of balloons.
class Marathon : public Park {
public:
    /// `mode.wave` is the first wave.
    Marathon(const Mode& mode, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;

    const std::vector<Dart>& darts() const { return darts_; }
    const Quiver& quiver() const { return quiver_; }
    const Streak& streak() const { return streak_; }
    /// Returns the number of the current wave, counted from 1.
    int wave() const { return wave_; }
    /// Returns the wind, as a percentage of each balloon's sideways speed. Positive blows to the right.
    int windPercent() const { return windPercent_; }

private:
    void launchWave(const Wave& wave);
    void throwDart(Vec target, Events& events);
    /// Moves the dart by one step. Returns false if its flight has ended.
    bool flyDart(Dart& dart, Events& events);

    std::vector<Dart> darts_;
    Quiver quiver_;
    Streak streak_;
    int wave_ = 1;
    int windPercent_ = 0;
};

} // namespace petka::bubbles
