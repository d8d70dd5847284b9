#pragma once

#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct BoardRules {
    Field field{kNarrowColumns, kLowRows};
    Picker picker = Picker::Person;
    int firstLevel = 0;
    int secondsPerLevel = kVersusSecondsPerLevel;
    /// If true, the falling and the previous piece's shapes are not offered as the next piece.
    bool keepsOut = false;
    /// A puzzle's fixed offers, one for each piece, in order. Empty if the board is not a puzzle.
    std::vector<Offer> setOffers{};
    int rubbishGap = 1; ///< The width, in cells, of the gap in each grey row that rises from below.
    bool coinsInRubbish = false;
};

struct BoardInput {
    SeatInput keys{};
    std::optional<int> pick{};
    int rubbish = 0;   ///< How many grey rows are queued in this step, to rise into the well later.
    bool stop = false; ///< If true, this board's game ends, because the rival's has ended.
    Aids aids{};       ///< The aids of the player who steers, as for `Well::steer`.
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
    int sent = 0;     ///< How many grey rows this player's clears have sent to the rival's well.
    int received = 0; ///< How many grey rows were sent to this well, even if cancelled since.
    int tallest = 0;  ///< Like `Board::tallest`, but without a piece that can still be taken back.

    void fields(Fields saved);
};

/// One player's well and its offered pieces, in `versus` and the stages, with combos, coins and rubbish (grey
/// rows that rise from below). The same rules, seed and inputs always give the same game.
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
    /// The greatest height that the stack has reached, in rows. A piece that was taken back does not count.
    int tallest() const;
    State state() const { return state_; }
    bool playing() const { return state_ == State::Playing; }
    bool isPuzzle() const { return !rules_.setOffers.empty(); }
    int steps() const { return steps_; }
    int level() const;
    int waitingRows() const { return static_cast<int>(dueSteps_.size()); }
    /// How many of the queued grey rows have waited kRubbishWarningSteps, and so may rise into the well.
    int dueRows() const;

private:
    void takePick(int pick, Events& events);
    void lock(const Aids& aids, Events& events);
    void reward(const std::vector<int>& cleared, int coins, Events& events);
    /// Pushes in up to kMostRubbishAtOnce due grey rows. Returns false if that pushes blocks out of the top.
    bool letRubbishIn(Events& events);
    void bringInNext();
    void bringIn(Shape shape);

    BoardRules rules_;
    Random random_;
    Random gaps_;
    Well well_;
    Offer offer_;
    std::optional<Shape> previous_;
    std::vector<int> dueSteps_; ///< For each queued grey row, the step from which it may rise.
    Tally tally_;
    int steps_ = 0;
    State state_ = State::Playing;
};

} // namespace petka::tetris
