#pragma once

#include "games/bubbles/model/tricks/trick_maker.h"

namespace petka::bubbles {

inline constexpr Button kGiveUpButton = Button::Alternate;

/// One round of `tricks`: ten trick shots from one purse of darts. Each has to be cleared by a single throw,
/// and is set up again after a throw that fails.
class Tricks {
public:
    static constexpr int kPurse = 15;
    static constexpr int kDartsToGiveUp = 2;
    static constexpr int kPointsPerTrick = 300;

    enum class Phase {
        Playing,
        Solved,  ///< A pause before the next trick shot.
        Showing, ///< The first traveller walks to the solution's place, and throws.
        Shown    ///< A pause after that.
    };
    /// How a trick shot has ended. A Perfect one took one dart, which the player gets back.
    enum class Ending { Perfect, Solved, GivenUp };

    explicit Tricks(Seed seed);

    Events step(const Input& input);
    void fields(Fields saved);
    Result result() const;
    void setAids(const SeatAids& aids);
    int pacePercent() const { return court_.sharedAids().pacePercent; }

    const Status& status() const { return status_; }
    const Court& court() const { return court_; }
    const Solution& solution() const { return trick_->solution; }
    Phase phase() const { return phase_; }
    const std::vector<Ending>& endings() const { return endings_; }
    /// Returns the index of the trick shot on the court.
    int index() const { return static_cast<int>(endings_.size()) - (phase_ == Phase::Playing ? 0 : 1); }
    /// Returns the throws made at this trick shot.
    int throws() const { return throws_; }
    int darts() const;
    /// Whether the player may give up now. That takes one failed throw first.
    bool canGiveUp() const {
        return phase_ == Phase::Playing && throws_ > 0 && court_.tally()[Count::Darts] == 0;
    }

private:
    void setUp();
    Events play(const Input& input);
    void judgeThrow(Events& events);
    void giveUp(Events& events);
    Events show();
    void moveOn(Events& events);

    Seed seed_;
    std::shared_ptr<const Trick> trick_;
    std::shared_ptr<const Plan> plan_;
    Court court_;
    SeatAids aids_{};
    Status status_;
    Phase phase_ = Phase::Playing;
    std::vector<Ending> endings_;
    int spent_ = 0;
    int throws_ = 0;
    int chainPoints_ = 0; ///< What the throw in the air has earned. It counts only if the throw succeeds.
    int pauseSteps_ = 0;
};

} // namespace petka::bubbles
