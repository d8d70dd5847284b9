#pragma once

#include "common/core/input/input.h"
#include "common/core/maths/random.h"
#include "common/round/result.h"
#include "games/eat/model/event.h"
#include "games/eat/model/player_ball.h"

#include <vector>

namespace petka::eat {

/// What is steering the player's ball.
enum class Grip {
    Waiting, ///< Time stands still until the pointer takes hold of the ball or a key steers it.
    Free,    ///< The arrow keys steer, until the pointer touches the ball.
    Pointer
};

/// One round of a mode: `easy`, `medium`, `hard` or `endless`.
class Round {
public:
    /// `shape` is the width and height of the widget that shows the field.
    Round(const Mode& mode, Seed seed, Grip grip = Grip::Free, Vec shape = kFieldUnits);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const { return Result::ofOneSide(status_); }
    void setAids(const SeatAids& aids) { aids_ = aids.front(); }
    int pacePercent() const { return aids_.pacePercent; }
    void add(const Ball& ball) { balls_.push_back(ball); }

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    const Box& field() const { return field_; }
    const PlayerBall& player() const { return player_; }
    const std::vector<Ball>& balls() const { return balls_; }
    Grip grip() const { return grip_; }
    /// How many more touches of a larger ball the player survives, thanks to `Aids::sturdy`.
    int spareLives() const { return std::max(0, aids_.sturdy - timesSpared_); }
    /// Returns the level that `endless` has reached, counted from 1. The screen calls it "Stage".
    int level() const { return 1 + status_.score / kFoodPerStage; }
    /// Returns the natural logarithm of the factor by which the view has zoomed out.
    Fixed zoomedOut() const { return zoomedOut_; }

    bool operator==(const Round&) const = default;

private:
    /// Gives the field the aspect ratio of `shape`, up to kLongestAspect, and keeps its area.
    void reshape(Vec shape);
    void steer(const SeatInput& input, Events& events);
    void followPointer(Vec pointer, Events& events);
    void sweepTo(Vec target, Events& events);
    bool reaches(const Ball& ball) const;
    void meet(std::size_t index, Events& events);
    void grow(Events& events);
    void zoomOut();
    void followHabit(Ball& ball) const;
    void moveBalls();
    void spawnWave();

    Mode mode_;
    Aids aids_;
    Random random_;
    Grip grip_;
    Box field_{0, 0, kFieldUnits.x, kFieldUnits.y};
    PlayerBall player_{field_.centre()};
    std::vector<Ball> balls_;
    Status status_;
    int stepsToWave_ = 0;
    int timesSpared_ = 0;
    Fixed zoomedOut_;
};

} // namespace petka::eat
