#pragma once

#include "common/round/match.h"
#include "games/bubbles/model/contest/contestant.h"

namespace petka::bubbles {

/// Two players race to pop the balloons of their own colour. Whoever has more points wins a game.
class Contest {
public:
    /// Whoever is first to clear their half of a wave gets these points, and the next wave comes.
    static constexpr int kPointsPerWave = 60;

    /// The best of three games, each in another town.
    Contest(Seed seed, bool againstComputer);
    /// One game between two people, as in an event of the Family Cup.
    Contest(Plan plan, Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Status status() const { return match_.status(steps_, isAgainstComputer()); }
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return court_.sharedAids().pacePercent; }

    const Court& court() const { return court_; }
    const Match& match() const { return match_; }
    bool isAgainstComputer() const { return rival_.has_value(); }
    /// Returns the steps left in the game in play.
    int stepsLeft() const { return stepsLeft_; }
    /// Whether a game has ended, and the next has not begun.
    bool inBreak() const { return breakSteps_ > 0; }

private:
    using Plans = std::vector<std::shared_ptr<const Plan>>;

    Contest(Plans plans, Seed seed);
    void beginGame();
    void launchWave();
    void judgeWave(Events& events);
    void dropGift();
    void endGame(Events& events);

    Plans plans_;
    Random random_;
    SeatAids aids_{};
    Match match_;
    Court court_;
    std::optional<Contestant> rival_;
    int town_; ///< The index in `plans_` of the game on the court.
    int steps_ = 0;
    int stepsLeft_ = 0;
    int breakSteps_ = 0;
    int waves_ = 0; ///< The waves launched in this game.
    int stepsToWave_ = 0;
    bool waveWon_ = false;
};

/// The simulated player of a contest.
class ContestComputer {
public:
    explicit ContestComputer(Seed seed, const human::Skill& skill = human::kSkilled, Seat seat = Seat::First)
        : skill_(skill), player_(seed, seat) {}

    SeatInput decide(const Contest& contest) { return player_.decide(contest.court(), skill_); }

private:
    human::Skill skill_;
    Contestant player_;
};

} // namespace petka::bubbles
