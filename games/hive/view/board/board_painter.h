#pragma once

#include "common/paint/effects/effects.h"
#include "common/paint/effects/jolt.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/board/art.h"
#include "games/hive/view/board/place.h"

namespace petka::hive {

/// The bee that the player has picked up, and the cursor. Neither is part of the Board.
struct Hand {
    std::optional<int> bee{};
    std::optional<Cell> cell{};       ///< The cell under the pointer, or chosen with the arrow keys.
    std::optional<QPointF> pointer{}; ///< The mouse's position; empty while the keyboard is in use.
    /// Whether to highlight the honey of the placed bee under the cursor, while no bee is held.
    bool inspecting = false;
};

class BoardPainter {
public:
    static constexpr QRectF kWorld{0, 0, 660, 560};
    static constexpr QRectF kCombArea{10, 104, 640, 444};
    static constexpr double kTrayRadius = 42;

    /// The bees and the drift stand still once nothing has happened for this long.
    static constexpr double kIdleSeconds = 10;

    /// With a `drift`, the painter leaves the background to whoever has painted the comb's Place.
    explicit BoardPainter(const Board& board, const Palette& palette = {},
                          const std::optional<Drift>& drift = {});

    const CombGeometry& geometry() const { return geometry_; }
    static QPointF trayPosition(int bee) { return {52.0 + 80 * bee, 50}; }
    static std::optional<int> trayIndexAt(QPointF point, const Level& level);

    /// Lets bees fly to their new places, and honey run from them. A bee that was in `hand` starts from
    /// there.
    void flowTo(const Board& board, const Hand& hand = {});
    /// Keeps the idle motion going for kIdleSeconds more.
    void stir() { stirredAt_ = seconds_; }
    void setMarks(const PencilMarks& marks) { marks_ = marks; }
    /// Shows the hint's reason on the comb, until the board changes.
    void explain(Hint hint) { hint_ = std::move(hint); }
    /// Once the honey has settled, sends a wave of light over the comb, and lets the bees dance.
    void celebrate();
    void refuse(Cell cell);
    void advance(double seconds);
    bool moving() const { return seconds_ < settledAt_ || !effects_.empty(); }
    /// Whether even the idle motion has stopped.
    bool resting() const { return !moving() && seconds_ - stirredAt_ >= kIdleSeconds; }
    void paint(Canvas& canvas, const Hand& hand) const;

private:
    /// A bee's latest flight, to its cell or to the tray.
    struct Flight {
        QPointF from;
        double startedAt = -1;
        double seconds = 0;
    };

    QPointF homeOf(int bee, const Board& board) const;
    QPointF heldAt(const Hand& hand) const;
    void launch(int bee, QPointF from, const Board& board);
    void pour(const Board& board, Drop drop, CellSet& fresh);
    void paintComb(Canvas& canvas) const;
    void paintShine(Canvas& canvas) const;
    void paintHoney(Canvas& canvas, Cell cell, const CellSet& preview) const;
    void paintSpecials(Canvas& canvas, const CellSet& wetLarvae) const;
    void paintMarks(Canvas& canvas) const;
    void paintGuides(Canvas& canvas, const Hand& hand) const;
    /// Paints a bee that is not in the hand.
    void paintHomed(Canvas& canvas, int bee) const;
    void paintHand(Canvas& canvas, const Hand& hand) const;
    void paintBee(Canvas& canvas, int bee, QPointF at, double radius, bool flying) const;

    Board board_;
    Palette palette_;
    std::optional<Drift> drift_;
    CombGeometry geometry_;
    PencilMarks marks_;
    std::optional<Hint> hint_;
    Effects effects_;
    /// For each cell, the value of `seconds_` at which its latest filling or draining starts, if any.
    std::array<std::optional<double>, kCells> changedAt_{};
    /// For each cell, the way from its centre toward the cell from which its honey came.
    std::array<QPointF, kCells> source_{};
    std::array<Flight, kMostBees> flights_{};
    std::optional<double> wonAt_; ///< The value of `seconds_` at which the celebration starts.
    double seconds_ = 0;
    double stirredAt_ = 0;
    double idleSeconds_ = 0; ///< The clock of the idle motion, which stands still during a rest.
    double settledAt_ = 0;
};

} // namespace petka::hive
