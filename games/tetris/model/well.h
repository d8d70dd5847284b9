#pragma once

#include "games/tetris/model/event.h"
#include "games/tetris/model/field.h"
#include "games/tetris/model/key_repeat.h"

namespace petka::tetris {

inline constexpr Seat kPlacerSeat = Seat::First;
inline constexpr Seat kPickerSeat = Seat::Second;

/// A field and the piece that falls in it, which handle alike in every mode. Up and Alternate rotate, and
/// Action drops.
class Well {
public:
    explicit Well(const Field& field) : field_(field) {}

    void bringIn(Shape shape);
    /// Runs one step. With no `level` the piece hangs until the player brings it down. True when the piece
    /// has to lock.
    bool steer(const SeatInput& input, std::optional<int> level, Events& events);
    /// Returns the cleared rows. Bring the next piece in after it.
    std::vector<int> lock() { return field_.lock(piece_); }
    void raise(const Field::Row& row) { field_.raise(row); }
    /// An empty well with the same rate of key repeat.
    Well emptied() const;
    void fields(Fields saved);

    const Field& field() const { return field_; }
    const Tetramino& piece() const { return piece_; }
    bool pieceFits() const { return field_.fits(piece_); }
    /// Since the falling piece appeared.
    int pieceSteps() const { return fall_.steps; }
    /// In how many steps the piece, left alone, falls a row or locks.
    int stepsUntilItMoves(int level) const;

private:
    /// The clocks of the falling piece.
    struct Fall {
        int steps = 0;
        int progress = 0; ///< toward the next row, in microseconds times steps a second
        int restingSteps = 0;
        int resets = 0;
        int lowestY = 0;
    };

    /// Whether the piece has been kept from falling or locking for longer than the rules allow.
    bool isOverdue(int level) const;
    void shiftTo(const std::optional<Tetramino>& place, Event::Kind kind, Events& events);
    void fall(const SeatInput& input, int level);
    bool resting() const { return !field_.moved(piece_, {0, 1}); }

    Field field_;
    KeyRepeat repeat_;
    Tetramino piece_;
    Fall fall_;
};

void shapeFields(Shape& shape, Fields saved);

} // namespace petka::tetris
