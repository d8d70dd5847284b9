#pragma once

#include "common/paint/effects.h"
#include "games/hive/view/board/art.h"

namespace petka::hive {

/// The bee in hand and the cursor, which are not part of a position.
struct Hand {
    std::optional<int> bee{};
    std::optional<Cell> cell{};       ///< under the pointer, or chosen with the arrows
    std::optional<QPointF> pointer{}; ///< none while the keyboard is in use
};

/// Paints the tray and the comb, and lets honey flow toward each new position.
class BoardPainter {
public:
    static constexpr QRectF kWorld{0, 0, 660, 560};
    static constexpr QRectF kCombArea{10, 104, 640, 444};
    static constexpr double kTrayRadius = 42;

    /// Starts with the honey already in place.
    explicit BoardPainter(const Board& board);

    const CombGeometry& geometry() const { return geometry_; }
    static QPointF trayPlace(int bee);
    static std::optional<int> trayPlaceAt(QPointF point, const Level& level);

    void flowTo(const Board& board);
    void celebrate();
    /// Answers a click on a cell that takes no bee.
    void refuse(Cell cell);
    void advance(double seconds);
    bool moving() const { return seconds_ < settledAt_ || !effects_.empty(); }
    void paint(Canvas& canvas, const Hand& hand) const;

private:
    void paintHoney(Canvas& canvas, Cell cell, const CellSet& preview) const;
    void paintTray(Canvas& canvas, const Hand& hand) const;
    void paintHand(Canvas& canvas, const Hand& hand) const;
    void paintBee(Canvas& canvas, int bee, QPointF at, double radius) const;

    Board board_;
    CombGeometry geometry_;
    Effects effects_;
    /// When each cell starts to fill or drain.
    std::array<std::optional<double>, kCells> changedAt_{};
    double seconds_ = 0;
    double settledAt_ = 0;
};

} // namespace petka::hive
