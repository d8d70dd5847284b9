#pragma once

#include "games/eat/model/world/world.h"

namespace petka::eat {

/// A stage: a World with a task, a clock and three lives.
class StageRound : public World {
public:
    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed) : StageRound(readPlan(stage), seed) {}
    StageRound(Plan plan, Seed seed) : World(std::make_shared<const Plan>(std::move(plan)), seed) {}

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return aids().pacePercent; }

    const Status& status() const { return status_; }
    int stepsLeft() const { return std::max(0, stepsInSeconds(plan().seconds) - status_.steps); }
    /// Whether the end of the clock ends the stage. With `Aids::noHurry` it does only if that is a win.
    bool isTimed() const { return !aids().noHurry || plan().task.kind == Task::Kind::Last; }
    /// Returns the progress from the start (0) to the exit (1): the young one's if there is one, else the
    /// ball's. Call it only in a stage that has an exit.
    Fixed nearness() const;
    /// Whether the ball has grown too big for a gap on its way to the exit.
    bool isTooBig() const;

private:
    bool taskIsDone() const;
    int progressPercent() const;
    void judge(Events& events);

    Status status_;
};

} // namespace petka::eat
