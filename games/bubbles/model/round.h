#pragma once

#include "common/core/status.h"
#include "games/bubbles/model/balloon.h"
#include "games/bubbles/model/dart.h"
#include "games/bubbles/model/man.h"

#include <vector>

namespace petka::bubbles {

struct Event {
    enum class Kind { Shot, Popped, Dented, NextWave, LowSecond, Won, TimeUp };
    Kind kind;
    Vec at{};          ///< where the shot was aimed, or struck
    Balloon balloon{}; ///< the one that was hit, as it was before
    int combo = 1;     ///< 1 for the first balloon that this shot has hit, 2 for the second...
};
using Events = std::vector<Event>;

/// One round of Bubble Shoot.
class Round {
public:
    Round(const Mode& mode, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    /// In drawing order: the last is on top.
    const std::vector<Balloon>& balloons() const { return balloons_; }
    /// Puts a balloon in the sky.
    void add(const Balloon& balloon) { balloons_.push_back(balloon); }
    const std::vector<Dart>& darts() const { return darts_; }
    const Man& man() const { return man_; }
    /// From 1.
    int wave() const { return wave_; }
    /// To the right when above 0.
    int windPercent() const { return windPercent_; }
    int stepsLeft() const { return stepsLeft_; }
    /// Rounded up, so that 0 means the end.
    int secondsLeft() const { return (stepsLeft_ + kStepsPerSecond - 1) / kStepsPerSecond; }
    bool lowOnTime() const { return stepsLeft_ <= kLowTimeSteps; }
    int shots() const { return shots_; }
    int popped() const { return popped_; }
    /// The share of shots that hit anything.
    int accuracyPercent() const { return shots_ == 0 ? 0 : (100 * hits_ + shots_ / 2) / shots_; }

private:
    void launch(const Wave& wave);
    void shoot(Vec target, Events& events);
    /// Hits the topmost balloon at `point`, and returns what that was made of; nothing if there is none.
    std::optional<Make> strike(Vec point, int combo, Events& events);
    void flyDarts(Events& events);
    void nextWave(Events& events);

    Mode mode_;
    Random random_;
    std::vector<Balloon> balloons_;
    std::vector<Dart> darts_;
    Man man_;
    Status status_;
    int stepsLeft_ = kRoundSteps;
    int shots_ = 0;
    int hits_ = 0;
    int popped_ = 0;
    int wave_ = 1;
    int windPercent_ = 0;
};

} // namespace petka::bubbles
