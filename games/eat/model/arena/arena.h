#pragma once

#include "common/round/match.h"
#include "games/eat/model/arena/forager.h"

namespace petka::eat {

/// Two balls race for food on one screen, and the larger can eat the smaller. More points win a game.
class Arena {
public:
    static constexpr int kPointsPerRival = 150;

    /// The best of three games, each in another arena.
    Arena(Seed seed, bool againstComputer);
    /// One game between two people, as in an event of the Family Cup.
    Arena(Plan plan, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Status status() const { return match_.status(steps_, isAgainstComputer()); }
    Result result() const { return match_.result(steps_, isAgainstComputer()); }
    void setAids(const SeatAids& aids);
    int pacePercent() const { return aids_[0].joinedWith(aids_[1]).pacePercent; }

    const World& world() const { return world_; }
    const Match& match() const { return match_; }
    bool isAgainstComputer() const { return rival_.has_value(); }
    /// Returns the steps left in the game in play.
    int stepsLeft() const;
    /// Whether a game has ended, and the next has not begun.
    bool inBreak() const { return breakSteps_ > 0; }

private:
    using Plans = std::vector<std::shared_ptr<const Plan>>;

    Arena(Plans plans, int games, Seed seed);
    void clash(Events& events);
    void swallowRival(Seat seat, Events& events);
    void serveTreat(Events& events);
    void endGame(Events& events);

    Plans plans_;
    Random random_;
    SeatAids aids_{};
    Match match_;
    int place_; ///< The index in `plans_` of the game in play.
    World world_;
    std::optional<Forager> rival_;
    int steps_ = 0;
    int breakSteps_ = 0;
};

/// The simulated player of an arena.
class ArenaComputer {
public:
    explicit ArenaComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : skill_(skill), player_(seed, seat) {}

    SeatInput decide(const Arena& arena) { return player_.decide(arena.world(), skill_); }

private:
    human::Skill skill_;
    Forager player_;
};

} // namespace petka::eat
