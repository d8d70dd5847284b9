#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct BoardRules {
    Field field{kNarrowColumns, kLowRows};
    Picker picker = Picker::Person;
    int firstLevel = 0;
    int secondsPerLevel = kVersusSecondsPerLevel;
    /// A piece just given stays out of the next two offers.
    bool keepsOut = false;
    /// A puzzle's. With these the pick changes the piece in hand, which hangs until it is brought down.
    std::vector<Offer> setOffers{};
    int rubbishGap = 1; ///< in cells
    bool coinsInRubbish = false;
};

/// All that reaches a board in one step.
struct BoardInput {
    SeatInput keys{};
    std::optional<int> pick{};
    int rubbish = 0;   ///< rows that begin to wait
    bool stop = false; ///< the rival is buried, so this game is over
};

/// What a board counts.
struct Tally {
    int points = 0;
    int pieces = 0;
    int rows = 0;
    int coins = 0;
    int fours = 0;
    int combo = 0; ///< pieces running that have cleared rows
    int bestCombo = 0;
    int combos = 0;   ///< clears that have come straight after another
    int sent = 0;     ///< rows of rubbish
    int received = 0; ///< the same, counted when they begin to wait
    int tallest = 0;  ///< the stack's greatest height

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
    /// Those of the waiting rows that may come in with the next lock.
    int dueRows() const;

private:
    void takePick(int pick, Events& events);
    void lock(Events& events);
    void reward(const std::vector<int>& cleared, int coins, Events& events);
    /// False if it has pushed the stack out of the well.
    bool letRubbishIn(Events& events);
    void bringInNext();
    void bringIn(Shape shape);

    BoardRules rules_;
    Random random_;
    Random gaps_;
    Well well_;
    Offer offer_;
    std::optional<Shape> previous_;
    std::vector<int> dueSteps_; ///< for each waiting row, when it may come in
    Tally tally_;
    int steps_ = 0;
    State state_ = State::Playing;
};

} // namespace petka::tetris
