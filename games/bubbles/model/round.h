#pragma once

#include "common/core/status.h"
#include "games/bubbles/model/balloon.h"
#include "games/bubbles/model/man.h"

#include <vector>

namespace petka::bubbles {

struct Event {
    enum class Kind { Shot, Popped, LowSecond, Won, TimeUp };
    Kind kind;
    Vec at{};          ///< where the shot was aimed
    Balloon balloon{}; ///< the one that popped
};
using Events = std::vector<Event>;

/// One round of Bubble Shoot.
class Round {
public:
    Round(const Mode& mode, Seed seed);

    Events step(const Input& input);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    /// In drawing order: the last is on top.
    const std::vector<Balloon>& balloons() const { return balloons_; }
    const Man& man() const { return man_; }
    int stepsLeft() const { return stepsLeft_; }
    /// Rounded up, so that 0 means the end.
    int secondsLeft() const { return (stepsLeft_ + kStepsPerSecond - 1) / kStepsPerSecond; }
    bool lowOnTime() const { return stepsLeft_ <= kLowTimeSteps; }
    int shots() const { return shots_; }
    int popped() const { return popped_; }
    int accuracyPercent() const { return shots_ == 0 ? 0 : (100 * popped_ + shots_ / 2) / shots_; }

private:
    void shoot(Vec target, Events& events);

    Mode mode_;
    Random random_;
    std::vector<Balloon> balloons_;
    Man man_;
    Status status_;
    int stepsLeft_ = kRoundSteps;
    int shots_ = 0;
    int popped_ = 0;
};

} // namespace petka::bubbles
