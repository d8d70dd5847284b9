#pragma once

#include "common/core/computer/fingers.h"
#include "games/adventures/model/campaign/objective.h"
#include "games/adventures/model/campaign/threats.h"

namespace petka::adventures {

/// A computer player for stages. It sees its own character at once, but enemies after a reaction delay.
class StageComputer {
public:
    explicit StageComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : seat_(static_cast<std::size_t>(seat)), eyes_(skill), hand_(kStageViewUnits / 2, seed, skill),
          fingers_(skill) {}

    SeatInput decide(const StageRound& round);
    /// Sets where to walk once the stage has no goal of its own left.
    void setDestination(std::optional<Vec> spot) { destination_ = spot; }

private:
    /// The next point to walk to, the distance to keep from that point, and the next obstacle on the way.
    struct Course {
        Vec waypoint;
        Fixed keptDistance{};
        std::optional<Cell> obstacle{};
    };

    void think(const StageRound& now);
    Course courseOf(const Objective& objective, const StageRound& now);
    void steer(const Course& course, const StageRound& now);
    Threats::Risk judge(Buttons keys, const Course& course, const Threats& threats,
                        const StageRound& now) const;
    void aim(const Objective& objective, const Course& course, const Player& self);

    std::size_t seat_;
    human::Eyes<StageRound> eyes_;
    human::Hand hand_;
    human::Fingers fingers_;
    Paths paths_;
    std::optional<Vec> lastSpot_;
    std::optional<Vec> destination_;
    Buttons wanted_;
    bool wantsDodge_ = false;
    Weapon wantedWeapon_ = Weapon::Pen;
    std::optional<Vec> target_;
};

} // namespace petka::adventures
