#pragma once

#include "common/round/result.h"
#include "games/bubbles/model/balloon.h"
#include "games/bubbles/model/event.h"
#include "games/bubbles/model/man.h"

namespace petka::bubbles {

/// What every mode outside the campaign has: the balloons, the man, the clock, and counts of shots and hits.
class Park {
public:
    const Status& status() const { return status_; }
    /// The balloons are in drawing order, so the last is on top.
    const std::vector<Balloon>& balloons() const { return balloons_; }
    void add(const Balloon& balloon) { balloons_.push_back(balloon); }
    const Man& man() const { return man_; }
    int stepsLeft() const { return stepsLeft_; }
    int secondsLeft() const { return secondsOnClock(stepsLeft_); }
    bool lowOnTime() const { return stepsLeft_ <= kLowTimeSteps; }
    int shots() const { return shots_; }
    int popped() const { return popped_; }
    /// Returns the percentage of shots that have hit a balloon.
    int accuracyPercent() const { return shots_ == 0 ? 0 : (100 * hits_ + shots_ / 2) / shots_; }

    void fields(Fields saved);
    void setAids(const SeatAids& aids) { aids_ = aids; }
    int pacePercent() const { return aids(Seat::First).pacePercent; }

protected:
    explicit Park(Seed seed) : random_(seed) {}

    Random& random() { return random_; }
    const Aids& aids(Seat seat) const { return aids_[static_cast<std::size_t>(seat)]; }
    void launch(const Wave& wave, int inflateSteps);
    void countShot(Vec target, Seat seat, Events& events);
    /// Hits the topmost balloon at `point` and returns its kind, or nothing if no balloon is there. `combo`
    /// is 1 for a shot's first hit, 2 for its second, and so on. A pop is the last of `events`, and has
    /// earned no points yet.
    std::optional<Balloon::Kind> strike(Vec point, Seat seat, int combo, Events& events);
    /// Scores a pop, whose points are multiplied by its combo and by `multiplier`.
    void award(Event& pop, int multiplier);
    /// Advances the man, the balloons and the clock by one step.
    void move(const SeatInput& player, int windPercent);
    /// Adds `steps`, which may be negative, to the time left, keeping it from 0 to kRoundSteps.
    void addTime(int steps) { stepsLeft_ = std::clamp(stepsLeft_ + steps, 0, kRoundSteps); }
    /// Ends the round if the time is up. While time is low, adds a LowSecond event each second.
    void watchClock(Events& events);
    void win(Events& events);

private:
    Random random_;
    SeatAids aids_;
    std::vector<Balloon> balloons_;
    Man man_;
    Status status_;
    int stepsLeft_ = kRoundSteps;
    int shots_ = 0;
    int hits_ = 0;
    int popped_ = 0;
};

} // namespace petka::bubbles
