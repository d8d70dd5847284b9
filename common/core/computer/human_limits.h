#pragma once

#include "common/core/maths/random.h"
#include "common/core/maths/steps.h"

#include <deque>

/// The limits on speed and aim that make computer players human-like. Do not change them to balance a game.
namespace petka::human {

inline constexpr int kReactionSteps = stepsInMs(250);
inline constexpr int kGlanceSteps = stepsInMs(50);
inline constexpr int kClickSteps = kStepsPerSecond / 3;
inline constexpr int kKeySteps = kStepsPerSecond / 8;
inline constexpr Fixed kPointerUnitsPerSecond = 1200;
/// The pointer lands at random within this radius of its target, and so misses by 5 units on average.
inline constexpr Fixed kAimSpreadUnits = Fixed::ratio(15, 2);

/// A computer player's speed and accuracy.
struct Skill {
    int reactionSteps = kReactionSteps;
    int clickSteps = kClickSteps;
    int keySteps = kKeySteps;
    Fixed pointerUnitsPerSecond = kPointerUnitsPerSecond;
    Fixed aimSpreadUnits = kAimSpreadUnits;
    int slipPercent = 0; ///< The share of Tetris pieces that are dropped one column off.

    /// Returns this skill as measured in the time of a game that runs at `percent` of its normal speed.
    constexpr Skill atPace(int percent) const {
        const int glances = (reactionSteps * percent / 100 + kGlanceSteps - 1) / kGlanceSteps;
        return {glances * kGlanceSteps,   clickSteps * percent / 100,
                keySteps * percent / 100, pointerUnitsPerSecond * 100 / percent,
                aimSpreadUnits,           slipPercent};
    }
};

inline constexpr Skill kSkilled{};
/// A novice reacts in 450 ms, aims 15 units off on average, acts at two thirds of the skilled speed, and
/// misdrops one piece in twelve.
inline constexpr Skill kNovice{stepsInMs(450),      kClickSteps * 3 / 2,
                               kKeySteps * 3 / 2,   kPointerUnitsPerSecond * 2 / 3,
                               kAimSpreadUnits * 3, 8};

/// A computer player's sight: it shows the model as it was one reaction time ago.
template <typename Model>
class Eyes {
public:
    explicit Eyes(const Skill& skill = kSkilled) : reactionSteps_(skill.reactionSteps) {}

    /// Call once a step. Returns true if `seen` has moved on to a newer snapshot and `open` is true.
    bool look(const Model& now) {
        if (steps_++ % kGlanceSteps != 0)
            return false;
        snapshots_.push_back(now);
        if (snapshots_.size() > depth())
            snapshots_.pop_front();
        return open();
    }

    /// False until the first reaction time has passed.
    bool open() const { return snapshots_.size() == depth(); }
    const Model& seen() const { return snapshots_.front(); }
    /// Returns the age, in steps, of the snapshot that `seen` returns.
    int age() const { return reactionSteps_ + (steps_ - 1) % kGlanceSteps; }

private:
    std::size_t depth() const { return reactionSteps_ / kGlanceSteps + 1; }

    int reactionSteps_;

    std::deque<Model> snapshots_;
    int steps_ = 0;
};

/// Moves a pointer with the speed and the aiming error of a person.
class Hand {
public:
    Hand(Vec start, Seed seed, const Skill& skill = kSkilled)
        : skill_(skill), random_(seed, Stream::Computer), position_(start) {}

    /// Draws a new random aiming error for the next movement.
    void reaim() { error_ = random_.pointInDisc(skill_.aimSpreadUnits); }
    /// Moves the pointer for one step. Returns true if it is now at `target` plus the aiming error.
    bool moveToward(Vec target) {
        position_ = toward(position_, target + error_, travel(skill_.pointerUnitsPerSecond));
        return position_ == target + error_;
    }
    Vec position() const { return position_; }

private:
    Skill skill_;
    Random random_;
    Vec position_;
    Vec error_;
};

/// Enforces a minimum number of steps between clicks or key presses.
class Pace {
public:
    explicit Pace(int stepsApart) : stepsApart_(stepsApart) {}

    void tick() { wait_ -= wait_ > 0 ? 1 : 0; }
    /// Returns whether a press is allowed now, and if so starts the wait for the next.
    bool take() {
        if (wait_ > 0)
            return false;
        wait_ = stepsApart_;
        return true;
    }
    void fields(Fields saved) { saved.number(wait_, 0, kStepsPerSecond); }

private:
    int stepsApart_;
    int wait_ = 0;
};

} // namespace petka::human
