#pragma once

#include "common/core/streak.h"
#include "games/bubbles/model/dart.h"
#include "games/bubbles/model/park.h"
#include "games/bubbles/model/quiver.h"

namespace petka::bubbles {

/// One round of `marathon`: wave follows wave, and a shot is a dart.
class Marathon : public Park {
public:
    /// The mode gives the first wave.
    Marathon(const Mode& mode, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;

    const std::vector<Dart>& darts() const { return darts_; }
    const Quiver& quiver() const { return quiver_; }
    const Streak& streak() const { return streak_; }
    /// From 1.
    int wave() const { return wave_; }
    /// To the right when above 0.
    int windPercent() const { return windPercent_; }

private:
    void launchWave(const Wave& wave);
    void throwDart(Vec target, Events& events);
    /// False once the dart is spent.
    bool flyDart(Dart& dart, Events& events);

    std::vector<Dart> darts_;
    Quiver quiver_;
    Streak streak_;
    int wave_ = 1;
    int windPercent_ = 0;
};

} // namespace petka::bubbles
