#pragma once

#include "common/game/round_view.h"
#include "games/hive/model/timed/game.h"
#include "games/hive/view/board/board_painter.h"

namespace petka::hive {

/// Shows the comb that is in play in a timed round.
class TimedView final : public ViewOf<Event> {
public:
    /// Sets the playfield up for the round.
    TimedView(const Game& game, Playfield& playfield);

    Impact show(const Event& event) override;
    void advance(double seconds, Playfield& playfield) override;
    void paint(Canvas& canvas) const override;
    Tension tension() const override { return {}; }
    Summary summary(const Result& result) const override;
    QPointF positionOf(Vec pointer) const override;
    std::size_t artVersion() const override { return game_.comb(); }

    /// Returns the cell, or the place in the tray, at a point of the playfield.
    std::optional<Cell> cellAt(QPointF point) const;
    /// Sets the mouse's position. While there is none, the bee in hand hovers over the model's cursor.
    void setPointer(std::optional<QPointF> pointer) { pointer_ = pointer; }
    std::optional<QPointF> pointer() const { return pointer_; }

private:
    BoardPainter painterOfComb() const;
    Hand hand() const;
    void paintRings(Canvas& canvas) const;
    /// Paints the cells filled out of the most that can be, and the stars that they earn.
    void paintHarvest(Canvas& canvas) const;

    const Game& game_;
    BoardPainter painter_ = painterOfComb();
    Hand hand_; ///< The hand as the last frame showed it.
    std::optional<QPointF> pointer_;
    bool hasNewComb_ = false;
};

} // namespace petka::hive
