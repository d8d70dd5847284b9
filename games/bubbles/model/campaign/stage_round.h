#pragma once

#include "games/bubbles/model/court/court.h"

namespace petka::bubbles {

/// A stage for one player, or for two who play together: its waves, its lives and its clock.
class StageRound {
public:
    /// Throws StageError for a faulty stage.
    StageRound(const Stage& stage, Seed seed) : StageRound(readPlan(stage), seed) {}
    StageRound(Plan plan, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return court_.sharedAids().pacePercent; }

    const Court& court() const { return court_; }
    const Plan& plan() const { return court_.plan(); }
    const Air& air() const { return court_.air(); }
    const Status& status() const { return status_; }
    /// Returns the lives that the players share, without their `Court::spareLives`.
    int lives() const { return lives_; }
    /// Returns the number of the current wave, counted from 1.
    int wave() const { return wave_; }
    /// Returns the steps left on the clock, or 0 in a trick-shot stage, which has no clock.
    int stepsLeft() const { return stepsLeft_; }
    /// Whether the clock can lose the stage. With `Aids::noHurry` the clock stops at its last step.
    bool isTimed() const {
        return !plan().trickShot() && !court_.sharedAids().noHurry && !plan().conditions.measure;
    }

private:
    void launchWave();
    /// Returns how many of the shared lives the players have lost, at their present aids.
    int sharedLivesLost() const;
    void count(const Event& event);
    void judge(Events& events);
    void followWaves(Events& events);
    void win(Events& events);
    /// Returns the share of all the waves' balloons that has been popped.
    int progressPercent() const;

    Court court_;
    Status status_;
    int lives_;
    int wave_ = 0;
    int stepsLeft_;
    int stepsSincePop_ = 0; ///< Counted up to kStrayAfterSteps.
};

} // namespace petka::bubbles
