#pragma once

#include "common/paint/effects.h"
#include "games/hive/model/attempt.h"
#include "games/hive/view/board/art.h"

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

    explicit BoardPainter(const Board& board, const Palette& palette = {});

    const CombGeometry& geometry() const { return geometry_; }
    static QPointF trayPosition(int bee) { return {52.0 + 80 * bee, 50}; }
    static std::optional<int> trayIndexAt(QPointF point, const Level& level);

    void flowTo(const Board& board);
    void setMarks(const PencilMarks& marks) { marks_ = marks; }
    /// Shows the hint's reason on the comb, until the board changes.
    void explain(Hint hint) { hint_ = std::move(hint); }
    void celebrate() { effects_.confetti(kCombArea); }
    void refuse(Cell cell);
    void advance(double seconds);
    bool moving() const { return seconds_ < settledAt_ || !effects_.empty(); }
    void paint(Canvas& canvas, const Hand& hand) const;

private:
    void paintHoney(Canvas& canvas, Cell cell, const CellSet& preview) const;
    void paintSpecials(Canvas& canvas, const CellSet& wetLarvae) const;
    void paintMarks(Canvas& canvas) const;
    void paintGuides(Canvas& canvas, const Hand& hand) const;
    void paintTray(Canvas& canvas, const Hand& hand) const;
    void paintHand(Canvas& canvas, const Hand& hand) const;
    void paintBee(Canvas& canvas, int bee, QPointF at, double radius) const;

    Board board_;
    Palette palette_;
    CombGeometry geometry_;
    PencilMarks marks_;
    std::optional<Hint> hint_;
    Effects effects_;
    /// For each cell, the value of `seconds_` at which its latest filling or draining starts, if any.
    std::array<std::optional<double>, kCells> changedAt_{};
    double seconds_ = 0;
    double settledAt_ = 0;
};

} // namespace petka::hive
