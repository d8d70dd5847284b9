#pragma once

#include "common/round/model.h"

#include <sstream>

/// A minimal game with stages, for testing the code that all campaigns share. Targets appear one at a time,
/// and each has to be clicked before it fades.
namespace petka::test::targets {

inline constexpr Box kField{0, 0, 800, 450};

struct Mode {
    std::string_view id;
    int scoring = 1;
};
inline constexpr std::array kModes{Mode{"practice"}};

struct Event {
    enum class Kind { Hit };
    Kind kind = Kind::Hit;
};

class Round {
public:
    Round(const Mode& /*mode*/, Seed seed) : random_(seed), target_(random_.pointIn(kField.grown(-60))) {}

    Round(const Stage& stage, Seed seed) : Round(kModes.front(), seed) {
        for (const StageLine& line : stage.body) {
            std::string word;
            int number = 0;
            std::istringstream(line.text) >> word >> number;
            if (word == "targets")
                targets_ = number;
            else if (word == "radius")
                radius_ = number;
            else if (word == "milliseconds")
                lifeSteps_ = stepsInMs(number);
            else
                throw StageError(line.number, "unknown word '" + word + "'");
        }
    }

    std::vector<Event> step(const Input& input) {
        if (status_.over())
            return {};
        ++status_.steps;
        const std::optional<Vec> click = input[Seat::First].click;
        if (click && within(*click, target_, radius_ + (aids_.steadyHand ? 20 : 0))) {
            ageSteps_ = 0;
            target_ = random_.pointIn(kField.grown(-60));
            status_.outcome = ++status_.score == targets_ ? Outcome::Won : Outcome::Playing;
            return {Event{}};
        }
        misses_ += click ? 1 : 0;
        status_.outcome = ++ageSteps_ > lifeSteps_ ? Outcome::Lost : Outcome::Playing;
        return {};
    }

    void setAids(const SeatAids& aids) { aids_ = aids.front(); }
    int pacePercent() const { return aids_.pacePercent; }
    Result result() const { return Result::ofOneSide(status_, {{"misses", misses_}}); }
    Status status() const { return status_; }
    Vec position() const { return target_; }
    Vec target() const { return target_; }
    int radius() const { return radius_; }

    void fields(Fields saved) {
        status_.fields(saved["status"]);
        random_.fields(saved["random"]);
        saved["target"].point(target_);
        saved["ageSteps"].number(ageSteps_, 0, kMostSteps);
        saved["misses"].number(misses_, 0, kMostSteps);
    }

private:
    int targets_ = 10;
    int radius_ = 40;
    int lifeSteps_ = stepsInSeconds(3);
    Random random_;
    Vec target_;
    int ageSteps_ = 0;
    int misses_ = 0;
    Status status_;
    Aids aids_;
};

/// The computer player, which waits after each click until it can have seen the result.
class Computer {
public:
    explicit Computer(Seed seed, const human::Skill& skill = human::kSkilled)
        : eyes_(skill), hand_(kField.centre(), seed, skill), clicks_(skill.clickSteps + skill.reactionSteps) {
    }

    SeatInput decide(const Round& round) {
        eyes_.look(round);
        clicks_.tick();
        if (!eyes_.open() || !hand_.moveToward(eyes_.seen().target()) || !clicks_.take())
            return {};
        const Vec at = hand_.position();
        hand_.reaim();
        return {.click = at};
    }

private:
    human::Eyes<Round> eyes_;
    human::Hand hand_;
    human::Pace clicks_;
};

struct Game : Round {
    using ComputerPlayer = OneOfComputers<Computer>;
    static constexpr GameFacts kFacts{.id = "targets", .pointerArea = kField};
    static constexpr std::array kModeTable = kModes;

    explicit Game(const Setup& setup)
        : Round(setup.stage ? Round(*setup.stage, setup.seed) : Round(kModes.front(), setup.seed)) {}
};

} // namespace petka::test::targets
