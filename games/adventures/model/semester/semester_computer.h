#pragma once

#include "games/adventures/model/campaign/stage_computer.h"
#include "games/adventures/model/semester/semester.h"

namespace petka::adventures {

/// A computer player for a Semester. It fights as a StageComputer does. In a hall it goes for combinations,
/// and otherwise follows a taste that its seed gives it, so that different seeds make different builds.
class SemesterComputer {
public:
    explicit SemesterComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seed_(seed), skill_(skill), seat_(seat), fighter_(seed, skill, seat) {}

    SeatInput decide(const Semester& semester);

private:
    Vec destination(const Semester& semester) const;
    /// These two return how much the player wants a choice. It leaves an offer that is worth 0 or less.
    int worthOf(const Offer& offer, const Semester& semester) const;
    int worthOf(const Door& door, const Semester& semester) const;
    int tasteFor(std::size_t thing) const;

    Seed seed_;
    human::Skill skill_;
    Seat seat_;
    StageComputer fighter_;
    int room_ = 0;
    int stepsInHall_ = 0;
};

} // namespace petka::adventures
