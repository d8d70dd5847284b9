#pragma once

#include "common/core/status.h"
#include "games/tetris/model/field.h"
#include "games/tetris/model/key_repeat.h"
#include "games/tetris/model/offer.h"

namespace petka::tetris {

struct Event {
    enum class Kind { Moved, Turned, Dropped, Locked, Cleared, Picked, LevelUp, Over, Swapped };
    Kind kind;
    Tetramino piece{};       ///< where it is; for a drop, where it was
    std::vector<int> rows{}; ///< that were cleared
};
using Events = std::vector<Event>;

inline constexpr Seat kPlacerSeat = Seat::First;
inline constexpr Seat kPickerSeat = Seat::Second;

/// The field, the falling piece and the offer. For the placer Up and Alternate rotate, and Action drops.
/// For the picker First to Third pick.
class Game {
public:
    Game(const Mode& mode, Seed seed, const Field& field = {});

    Events step(const Input& input);
    /// The same game from its start, with the same rate of key repeat.
    Game replayed(Seed seed) const;
    void fields(Fields saved);

    const Mode& mode() const { return mode_; }
    const Status& status() const { return status_; }
    const Field& field() const { return field_; }
    const Tetramino& piece() const { return piece_; }
    const Offer& offer() const { return offer_; }
    int level() const { return status_.score / kPointsPerLevel; }
    int rows() const { return rows_; }
    /// How many pieces have been locked.
    int pieces() const;
    int pieces(Shape shape) const { return locked_[static_cast<int>(shape)]; }
    /// Since the falling piece appeared.
    int pieceSteps() const { return fall_.steps; }
    /// The shape that has just come twice running, which a computer does not pick again.
    std::optional<Shape> repeated() const { return previous_ == piece_.shape ? previous_ : std::nullopt; }

private:
    /// The clocks of the falling piece.
    struct Fall {
        int steps = 0;
        int progress = 0; ///< toward the next row, in microseconds times steps a second
        int restingSteps = 0;
        int resets = 0;
        int lowestY = 0;
    };

    void pick(const SeatInput& input, Events& events);
    void shiftTo(const std::optional<Tetramino>& place, Event::Kind kind, Events& events);
    void fall(const SeatInput& input);
    bool resting() const { return !field_.moved(piece_, {0, 1}); }
    void lock(Events& events);
    void bringIn(Shape shape);

    Mode mode_;
    Random random_;
    Field field_;
    KeyRepeat repeat_;
    Tetramino piece_;
    std::optional<Shape> previous_;
    Offer offer_;
    Fall fall_;
    Status status_;
    std::array<int, kShapes.size()> locked_{};
    int rows_ = 0;
    bool everPicked_ = false;
};

} // namespace petka::tetris
