#pragma once

#include "games/tetris/model/event.h"
#include "games/tetris/model/field.h"
#include "games/tetris/model/key_repeat.h"
#include "games/tetris/model/piece_counts.h"

namespace petka::tetris {

inline constexpr Seat kPlacerSeat = Seat::First;
inline constexpr Seat kPickerSeat = Seat::Second;

/// A field and its falling piece. The buttons Up and Alternate rotate the piece, and Action drops it.
class Well {
public:
    explicit Well(const Field& field) : field_(field) {}

    void bringIn(Shape shape);
    /// Runs one step, and returns true if the piece must lock. An empty `level` turns automatic falling off.
    /// The pace in `aids` slows this well alone, so it is 100 in a round that slows its whole clock.
    bool steer(const SeatInput& input, const Aids& aids, std::optional<int> level, Events& events);
    /// If `input` presses Undo and `canTakeBack`, lifts the last piece off the stack and brings it in again.
    /// Returns whether it did.
    bool takeBack(const SeatInput& input, const Aids& aids, Events& events);
    /// Brings in the piece that was falling at the last `takeBack`. Returns false if no such piece waits.
    bool bringInInterrupted();
    /// Locks the piece, and returns the indices of the cleared rows. It does not bring in the next piece.
    std::vector<int> lock();
    void raise(const Field::Row& row);
    Well emptied() const;
    void fields(Fields saved);

    const Field& field() const { return field_; }
    const Tetramino& piece() const { return piece_; }
    const PieceCounts& counts() const { return counts_; }
    bool pieceFits() const { return field_.fits(piece_); }
    int takeBacksLeft(const Aids& aids) const {
        return std::max(0, kTakeBacksPerStep * aids.sturdy - takenBack_);
    }
    /// Only the last piece can be taken back, and only if no row has been cleared or has risen since.
    bool canTakeBack(const Aids& aids) const { return lastLocked_ && takeBacksLeft(aids) > 0; }
    int pieceSteps() const { return fall_.steps; }
    /// The steps until gravity moves or locks the piece if no key is held, ignoring any forced drop.
    int stepsUntilItMoves(int level) const;

private:
    struct Fall {
        int steps = 0;
        int progress = 0; ///< The progress toward the next row, in microseconds times kStepsPerSecond.
        int restingSteps = 0;
        int resets = 0;
        int lowestY = 0;
    };

    bool isOverdue(int level, const Aids& aids) const;
    void shiftTo(const std::optional<Tetramino>& position, Event::Kind kind, Events& events);
    void fall(const SeatInput& input, int level, int pacePercent);
    bool resting() const { return !field_.moved(piece_, {0, 1}); }

    Field field_;
    KeyRepeat repeat_;
    Tetramino piece_;
    Fall fall_;
    PieceCounts counts_;
    std::optional<Tetramino> lastLocked_;
    std::optional<Shape> interrupted_;
    int takenBack_ = 0;
};

void shapeFields(Shape& shape, Fields saved);

} // namespace petka::tetris
