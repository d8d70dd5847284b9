#pragma once

#include "common/core/maths/random.h"
#include "common/core/maths/steps.h"

#include <deque>

/// A person's limits, which every computer player keeps in every mode. To change the balance, tune a game and
/// leave these as they are.
namespace petka::human {

inline constexpr int kReactionSteps = stepsInMs(250);
inline constexpr int kGlanceSteps = stepsInMs(50);
inline constexpr int kClickSteps = kStepsPerSecond / 3;
inline constexpr int kKeySteps = kStepsPerSecond / 8;
inline constexpr Fixed kPointerUnitsPerSecond = 1200;
/// An aim lands anywhere in a disc of this radius, which is 5 units off on average.
inline constexpr Fixed kAimSpreadUnits = Fixed::ratio(15, 2);

/// How well a computer player plays. Its way of thinking is the same at any skill.
struct Skill {
    int reactionSteps = kReactionSteps;
    int clickSteps = kClickSteps;
    int keySteps = kKeySteps;
    Fixed pointerUnitsPerSecond = kPointerUnitsPerSecond;
    Fixed aimSpreadUnits = kAimSpreadUnits;
};

inline constexpr Skill kSkilled{};
/// Sees 450 ms late and aims 15 units off, at two thirds of the pace.
inline constexpr Skill kNovice{stepsInMs(450), kClickSteps * 3 / 2, kKeySteps * 3 / 2,
                               kPointerUnitsPerSecond * 2 / 3, kAimSpreadUnits * 3};

/// Shows a model as it was a reaction time ago.
template <typename Model>
class Eyes {
public:
    explicit Eyes(const Skill& skill = kSkilled) : reactionSteps_(skill.reactionSteps) {}

    /// Call once a step. True when `seen` has changed.
    bool look(const Model& now) {
        if (steps_++ % kGlanceSteps != 0)
            return false;
        pictures_.push_back(now);
        if (pictures_.size() > depth())
            pictures_.pop_front();
        return open();
    }

    /// False until the first reaction time has passed.
    bool open() const { return pictures_.size() == depth(); }
    const Model& seen() const { return pictures_.front(); }
    /// How many steps old the picture is.
    int age() const { return reactionSteps_ + (steps_ - 1) % kGlanceSteps; }

private:
    std::size_t depth() const { return reactionSteps_ / kGlanceSteps + 1; }

    int reactionSteps_;

    std::deque<Model> pictures_;
    int steps_ = 0;
};

/// Moves a pointer with the speed and the aiming error of a person.
class Hand {
public:
    Hand(Vec start, Seed seed, const Skill& skill = kSkilled)
        : skill_(skill), random_(seed, Stream::Computer), position_(start) {}

    /// Begins a new movement, which will be off by an error of its own.
    void reaim() { error_ = random_.pointInDisc(skill_.aimSpreadUnits); }
    /// Moves for one step. True on arriving at the target, which is off by the aiming error.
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

/// Spaces out clicks or key presses.
class Pace {
public:
    explicit Pace(int stepsApart) : stepsApart_(stepsApart) {}

    /// Call once a step.
    void tick() { wait_ -= wait_ > 0 ? 1 : 0; }
    /// Spends a press if one is allowed now.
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
