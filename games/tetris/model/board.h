#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct BoardRules {
    Field field{kNarrowColumns, kLowRows};
    Picker picker = Picker::Person;
    int firstLevel = 0;
    int secondsPerLevel = kVersusSecondsPerLevel;
    /// If true, an offer leaves out the shapes of the falling piece and of the piece before it.
    bool keepsOut = false;
    /// A puzzle's fixed offers. In a puzzle a pick replaces the current piece, which does not fall by itself.
    std::vector<Offer> setOffers{};
    int rubbishGap = 1; ///< The width of the gap in a row of rubbish, in cells.
    bool coinsInRubbish = false;
};

struct BoardInput {
    SeatInput keys{};
    std::optional<int> pick{};
    int rubbish = 0;   ///< The number of rubbish rows that join the board's queue in this step.
    bool stop = false; ///< If true, the rival's well has filled up, and this game ends.
};

struct Tally {
    int points = 0;
    int pieces = 0;
    int rows = 0;
    int coins = 0;
    int fours = 0;
    int combo = 0; ///< The number of consecutive pieces, up to the latest, that have cleared rows.
    int bestCombo = 0;
    int combos = 0;   ///< The number of clears that directly followed another clear.
    int sent = 0;     ///< The number of rubbish rows sent to the rival.
    int received = 0; ///< The number of rubbish rows received, counted as they join the queue.
    int tallest = 0;  ///< The greatest height that the stack has reached, in rows.

    void fields(Fields saved);
};

/// A well and its offer by the rules of `versus` and the stages: combos, coins and rubbish. It depends on its
/// seed and its own inputs alone, so another computer can follow it.
class Board {
public:
    enum class State { Playing, Buried, Stopped, OutOfOffers };

    Board(BoardRules rules, Seed seed);

    Events step(const BoardInput& input);
    void fields(Fields saved);

    const BoardRules& rules() const { return rules_; }
    const Well& well() const { return well_; }
    const Field& field() const { return well_.field(); }
    const Offer& offer() const { return offer_; }
    const Tally& tally() const { return tally_; }
    State state() const { return state_; }
    bool playing() const { return state_ == State::Playing; }
    bool isPuzzle() const { return !rules_.setOffers.empty(); }
    int steps() const { return steps_; }
    int level() const;
    int waitingRows() const { return static_cast<int>(dueSteps_.size()); }
    /// Returns how many queued rubbish rows have waited long enough to enter when the next piece locks.
    int dueRows() const;

private:
    void takePick(int pick, Events& events);
    void lock(Events& events);
    void reward(const std::vector<int>& cleared, int coins, Events& events);
    /// Raises the stack by the rubbish rows that are due. Returns false if that pushes it out of the well.
    bool letRubbishIn(Events& events);
    void bringInNext();
    void bringIn(Shape shape);

    BoardRules rules_;
    Random random_;
    Random gaps_;
    Well well_;
    Offer offer_;
    std::optional<Shape> previous_;
    std::vector<int> dueSteps_; ///< For each queued rubbish row, the step from which it may enter.
    Tally tally_;
    int steps_ = 0;
    State state_ = State::Playing;
};

} // namespace petka::tetris
